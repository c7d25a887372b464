#include "widgets/chart_saving.h"

#include "widgets/basics.h"
#include "widgets/save_dialog.h"

#include <QAction>
#include <QBuffer>
#include <QCoreApplication>
#include <QMessageBox>
#include <QPainter>
#include <QSaveFile>
#include <QSvgGenerator>

namespace perigist::desktop {
namespace {

struct ChartSaving {
    Q_DECLARE_TR_FUNCTIONS(ChartSaving)
};

QByteArray pictureOf(const QWidget& chart, QSize size, const std::function<void(QPainter&)>& paint, bool asSvg) {
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size), chart.palette().base());
        painter.setFont(chart.font());
        paint(painter);
    };
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (asSvg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(chart.logicalDpiY());
        svg.setViewBox(QRect({}, size));
        svg.setTitle(chart.accessibleName().toHtmlEscaped());
        paintOn(svg);
    } else {
        QImage image(2 * size, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paintOn(image);
        image.save(&bytes, "PNG");
    }
    return bytes.data();
}

} // namespace

void offerSaving(QWidget* chart, const std::function<QSize()>& size, const std::function<void(QPainter&)>& paint) {
    const auto save = [=](const QString& path) {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) ||
            file.write(pictureOf(*chart, size(), paint, path.endsWith(".svg", Qt::CaseInsensitive))) < 0 ||
            !file.commit()) {
            auto* box = new QMessageBox(QMessageBox::Warning, {},
                                        ChartSaving::tr("%1 cannot be written: %2").arg(path, file.errorString()),
                                        QMessageBox::Close, chart);
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        }
    };
    const QString title = ChartSaving::tr("&Save the Chart…");
    named(chart->addAction(title, chart, [=] { askWhereToSave(chart, title, {"PNG (*.png)", "SVG (*.svg)"}, save); }),
          "saveChart");
    chart->setContextMenuPolicy(Qt::ActionsContextMenu);
}

} // namespace perigist::desktop

#include "widgets/save_dialog.h"

#include <QFileDialog>

namespace perigist::desktop {

void askWhereToSave(QWidget* parent, const QString& title, const QStringList& formats,
                    const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(parent->window(), QString(title).remove('&').remove(u'…'));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(formats);
    const auto takeSuffix = [dialog](const QString& format) {
        dialog->setDefaultSuffix(format.section('.', -1).chopped(1));
    };
    takeSuffix(formats[0]);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

} // namespace perigist::desktop

#include "learn/kernel_svm.h"

#include <libsvm/svm.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <mutex>

namespace perigist {

float kernelOf(Kernel kernel, float dot) {
    return kernel == Kernel::Linear       ? dot
           : kernel == Kernel::Polynomial ? (dot + 1) * (dot + 1)
                                          : std::exp(2 * (dot - 1));
}

KernelMachine trainKernelSvm(std::span<const SparseVector> rows, const std::vector<bool>& positive, Kernel kernel) {
    static std::once_flag silenced;
    std::call_once(silenced, [] { svm_set_print_string_function([](const char*) {}); });
    std::vector<std::vector<svm_node>> nodes(rows.size());
    std::vector<svm_node*> starts;
    std::vector<double> sides;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const SparseEntry& entry : rows[row]) {
            nodes[row].push_back({static_cast<int>(entry.column) + 1, entry.value});
        }
        nodes[row].push_back({-1, 0});
        starts.push_back(nodes[row].data());
        sides.push_back(positive[row] ? 1 : -1);
    }
    const double share = static_cast<double>(std::ranges::count(positive, true)) / static_cast<double>(rows.size());
    std::array labels{1, -1};
    std::array weights{0.5 / share, 0.5 / (1 - share)};
    const svm_problem problem{static_cast<int>(rows.size()), sides.data(), starts.data()};
    const svm_parameter parameters{.svm_type = C_SVC,
                                   .kernel_type = kernel == Kernel::Linear       ? LINEAR
                                                  : kernel == Kernel::Polynomial ? POLY
                                                                                 : RBF,
                                   .degree = 2,
                                   .gamma = 1,
                                   .coef0 = 1,
                                   .cache_size = 100,
                                   .eps = 1e-2,
                                   .C = kernel == Kernel::Polynomial ? 0.3 : 1,
                                   .nr_weight = 2,
                                   .weight_label = labels.data(),
                                   .weight = weights.data(),
                                   .shrinking = 1};
    const std::unique_ptr<svm_model, void (*)(svm_model*)> model(
        svm_train(&problem, &parameters), [](svm_model* trained) { svm_free_and_destroy_model(&trained); });

    const double sign = model->label[0]; // Its decision is positive for the label that it lists first.
    KernelMachine machine{std::vector<float>(rows.size()), static_cast<float>(-sign * model->rho[0])};
    for (int vector = 0; vector < model->l; ++vector) {
        machine.coefficients[model->sv_indices[vector] - 1] = static_cast<float>(sign * model->sv_coef[0][vector]);
    }
    return machine;
}

} // namespace perigist

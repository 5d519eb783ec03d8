#include "camera/linear_algebra.h"

#include <numeric>
#include <opencv2/core.hpp>

namespace spolvero {
namespace {

double dot(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

} // namespace

std::vector<double> Matrix::solveBy(int method, const std::vector<double>& right) const {
    std::vector<double> solution(m_columns);
    cv::Mat result(solution);
    cv::solve(cv::Mat(m_values).reshape(1, static_cast<int>(m_rows)), cv::Mat(right), result, method);
    return solution;
}

std::vector<double> Matrix::solve(const std::vector<double>& right) const {
    return solveBy(cv::DECOMP_SVD, right);
}

std::vector<double> Matrix::solveSymmetric(const std::vector<double>& right) const {
    return solveBy(cv::DECOMP_CHOLESKY, right);
}

double minimiseSquares(std::vector<double>& parameters, const Residuals& residualsOf) {
    constexpr int maxSteps = 60;
    constexpr double nudge = 1e-6;
    const size_t count = parameters.size();
    std::vector<double> residuals, trial, trialResiduals, descent(count);
    std::vector<std::vector<double>> slopes(count);
    residualsOf(parameters, residuals);
    double cost = dot(residuals, residuals);
    double damping = 1e-4;
    for (int step = 0; step < maxSteps; ++step) {
        Matrix curvature(count, count);
        for (size_t i = 0; i < count; ++i) {
            trial = parameters;
            trial[i] += nudge;
            residualsOf(trial, slopes[i]);
            for (size_t k = 0; k < residuals.size(); ++k)
                slopes[i][k] = (slopes[i][k] - residuals[k]) / nudge;
            descent[i] = -dot(slopes[i], residuals);
            for (size_t j = 0; j <= i; ++j)
                curvature(i, j) = curvature(j, i) = dot(slopes[i], slopes[j]);
        }

        const double before = cost;
        while (cost == before && damping < 1e6) {
            Matrix damped = curvature;
            for (size_t i = 0; i < count; ++i)
                damped(i, i) += damping * (damped(i, i) + 1);
            trial = damped.solveSymmetric(descent);
            for (size_t i = 0; i < count; ++i)
                trial[i] += parameters[i];
            residualsOf(trial, trialResiduals);
            if (const double trialCost = dot(trialResiduals, trialResiduals); trialCost < cost) {
                cost = trialCost;
                parameters = trial;
                residuals = trialResiduals;
            }
            damping *= cost == before ? 10 : 0.1;
        }
        if (!(before - cost > 1e-7 * before + 1e-12))
            break;
    }
    return cost;
}

} // namespace spolvero

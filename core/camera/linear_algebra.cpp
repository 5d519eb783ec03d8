#include "camera/linear_algebra.h"

#include <opencv2/core.hpp>

namespace spolvero {

std::vector<double> Matrix::solve(const std::vector<double>& right) const {
    std::vector<double> solution(m_columns);
    cv::Mat result(solution);
    cv::solve(cv::Mat(m_values).reshape(1, static_cast<int>(m_rows)), cv::Mat(right), result, cv::DECOMP_SVD);
    return solution;
}

} // namespace spolvero

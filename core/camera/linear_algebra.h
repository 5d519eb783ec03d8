#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace spolvero {

/// Small and dense. The library that does the work stays behind this header.
class Matrix {
public:
    Matrix(size_t rows, size_t columns) : m_rows(rows), m_columns(columns), m_values(rows * columns) {}

    double& operator()(size_t row, size_t column) { return m_values[row * m_columns + column]; }

    /// The x that brings this * x closest to `right`.
    std::vector<double> solve(const std::vector<double>& right) const;
    /// Quicker, for a positive definite matrix. Zero if it is not one.
    std::vector<double> solveSymmetric(const std::vector<double>& right) const;

private:
    std::vector<double> solveBy(int method, const std::vector<double>& right) const;

    size_t m_rows;
    size_t m_columns;
    std::vector<double> m_values;
};

/// Replaces `residuals` by those of `parameters`.
using Residuals = std::function<void(const std::vector<double>& parameters, std::vector<double>& residuals)>;

/// Levenberg-Marquardt, for parameters of about unit size. Returns the least sum of squared residuals found.
double minimiseSquares(std::vector<double>& parameters, const Residuals& residualsOf);

} // namespace spolvero

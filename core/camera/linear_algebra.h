#pragma once

#include <cstddef>
#include <vector>

namespace spolvero {

/// Small and dense. The library that does the work stays behind this header.
class Matrix {
public:
    Matrix(size_t rows, size_t columns) : m_rows(rows), m_columns(columns), m_values(rows * columns) {}

    double& operator()(size_t row, size_t column) { return m_values[row * m_columns + column]; }

    /// The x that brings this * x closest to `right`.
    std::vector<double> solve(const std::vector<double>& right) const;

private:
    size_t m_rows;
    size_t m_columns;
    std::vector<double> m_values;
};

} // namespace spolvero

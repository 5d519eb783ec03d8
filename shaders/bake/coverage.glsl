// A page's coverage has 16 bits. Its top value marks a texel as settled: covered fully by a photo of such weight that
// one that only stands in would not show.
const float fullCoverage = 65534.0 / 65535.0;
const float settlingWeight = 0.03;

float storedCoverage(float alpha, float weight) {
    return alpha > 0.99999 && weight > settlingWeight ? 1.0 : alpha * fullCoverage;
}

float alphaOfCoverage(float stored) {
    return min(stored / fullCoverage, 1.0);
}

bool isSettled(float stored) {
    return stored > 0.5 * (1.0 + fullCoverage);
}

#pragma once

#include <QTest>

/// Like QVERIFY, but a failure shows the value.
#define VERIFY_AT_MOST(value, limit) QCOMPARE_LE(static_cast<double>(value), static_cast<double>(limit))
#define VERIFY_AT_LEAST(value, limit) QCOMPARE_GE(static_cast<double>(value), static_cast<double>(limit))

// Expected values are NumPy 2.5's for the same calls in the same order.
#include "core/random.hpp"

#include <gtest/gtest.h>

namespace cutoff {
namespace {

Rows firstFour(const Rows& rows) { return {rows.begin(), rows.begin() + 4}; }

TEST(RandomState, FollowsNumPyThroughMixedCalls) {
  RandomState random(7);
  EXPECT_EQ(random.uniform(), 0.07630828937395717);
  EXPECT_EQ(random.uniform(), 0.7799187922401146);
  EXPECT_EQ(random.below(1000, 4), (Rows{579, 211, 919, 615}));
  for (const double expected : {0.0328201636785844, 0.40751628299650783, -0.7889230286257386}) {
    EXPECT_NEAR(random.normal(), expected, 1e-15);
  }
  EXPECT_EQ(random.permutation(8), (Rows{1, 7, 5, 3, 6, 4, 0, 2}));
  EXPECT_EQ(random.choice(50, 4), (Rows{18, 2, 48, 27}));
}

TEST(RandomState, FollowsNumPyAcrossRefills) {
  RandomState random(4'294'967'295);
  for (int i = 0; i < 999; ++i) {
    random.uniform();
  }
  EXPECT_EQ(random.uniform(), 0.556626859384112);
}

TEST(DefaultRng, FollowsNumPyThroughMixedCalls) {
  DefaultRng rng(7);
  EXPECT_EQ(rng.uniform(), 0.625095466604667);
  EXPECT_EQ(rng.uniform(), 0.8972138009695755);
  for (const int expected : {578, 775, 833}) {
    EXPECT_EQ(rng.below(1000), expected);
  }
  for (const double expected : {-0.45467078517172255, -0.9916465549964624, 0.060143602597438485}) {
    EXPECT_NEAR(rng.normal(), expected, 1e-12);
  }
  EXPECT_EQ(rng.permutation(8), (Rows{4, 2, 0, 7, 6, 1, 5, 3}));
  EXPECT_EQ(rng.choice(50, 4), (Rows{35, 16, 13, 12}));
}

TEST(DefaultRng, NormalsFollowNumPyThroughWedgesAndTails) {
  DefaultRng rng(4'294'967'295);
  double sum = 0;
  for (int i = 0; i < 100'000; ++i) {
    sum += rng.normal();
  }
  EXPECT_NEAR(sum, 198.89081187514788, 1e-8);
}

TEST(DefaultRng, ChoiceChangesAlgorithmWhereNumPyDoes) {
  EXPECT_EQ(firstFour(DefaultRng(1).choice(20'000, 500)), (Rows{12688, 10518, 14450, 15807}));
  EXPECT_EQ(firstFour(DefaultRng(1).choice(20'000, 400)), (Rows{12596, 2478, 4853, 14722}));
  EXPECT_EQ(DefaultRng(1).choice(6, 6), (Rows{1, 2, 5, 3, 4, 0}));
}

}  // namespace
}  // namespace cutoff

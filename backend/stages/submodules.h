#pragma once

#include "git/checkout.h"
#include "stages/job.h"

namespace steward {

// Fetches only from addresses that the base branch names: one of the pull request's choosing could
// bring any repository that this user can read into the sandbox.
Result<> unpackSubmodules(Job &job, const git::Checkout &checkout, const QString &commit);

} // namespace steward

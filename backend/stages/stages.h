#pragma once

#include "stages/job.h"

// Each stage may be cut off at any point and entered again; it then repeats no paid or outward act.
namespace steward::stage {

Result<Next> prepare(Job &job);
Result<Next> intake(Job &job);
Result<Next> value(Job &job);
Result<Next> review(Job &job);
Result<Next> triage(Job &job);
Result<Next> plan(Job &job);
Result<Next> implement(Job &job);
Result<Next> verify(Job &job);
Result<Next> blockers(Job &job);
Result<Next> deliver(Job &job);

} // namespace steward::stage

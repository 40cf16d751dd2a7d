#include "translate/plan.h"

#include "platform/same_file.h"

void gf_plan_add_unit(gf_job *job, gf_plan *plan, uint16_t file) {
    for (size_t i = 0; i < plan->units.count; i++) {
        const uint16_t known = plan->units.items[i].file;
        if (known == file ||
            gf_is_same_file(job->files.items[known].path, job->files.items[file].path)) {
            return;
        }
    }
    GF_PUSH(job, plan->units, (gf_unit){.file = file});
}

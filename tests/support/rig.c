#include "support/rig.h"

#include <check.h>
#include <stdlib.h>

rig *rig_new(const gf_machine *machine, const char *region) {
    rig *made = calloc(1, sizeof *made);
    gf_error error;
    made->config = (gf_config){.machine = machine,
                               .region = gf_region_find(machine, region, &error),
                               .cost_count = 1,
                               .costs = &made->cycles};
    made->cycles = 1;
    ck_assert_ptr_nonnull(made->config.region);
    made->system = calloc(1, machine->size);
    made->system->spent = &made->spent;
    gf_system_power_on(made->system, &made->config, NULL);
    gf_system_attach(made->system, &(gf_probe){.raster = &made->raster});
    return made;
}

void rig_free(rig *bare) {
    free(bare->system);
    free(bare);
}

void rig_sweep(rig *bare) {
    gf_wait_beam(bare->system, 0, 0);
    gf_wait_beam(bare->system, 0, 0);
    bare->config.machine->catch_up(bare->system);
}

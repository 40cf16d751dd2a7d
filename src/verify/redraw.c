#include "verify/redraw.h"

#include "machine/clock.h"

#include <goldframe/c64.h>

#include <stdlib.h>

static void store_cells(gf_system *system, const gf_screen *own, const gf_screen *cells) {
    const bool colour_ram = system->config->machine == &gf_c64 && cells->has_colours;
    for (int cell = 0; cell < own->rows * own->columns; cell++) {
        const uint32_t address =
            own->row[cell / own->columns].address + (uint32_t)(cell % own->columns);
        if (own->codes[cell] != cells->codes[cell] && address <= UINT16_MAX) {
            gf_store(system, (uint16_t)address, cells->codes[cell]);
        }
        if (colour_ram && own->colours[cell] != cells->colours[cell]) {
            gf_store(system, (uint16_t)(GF_C64_COLOUR_RAM + (unsigned)cell), cells->colours[cell]);
        }
    }
}

bool gf_redraw(const gf_run *run, const gf_screen *cells, gf_raster *raster) {
    gf_run *copy = gf_run_copy(run);
    gf_screen *own = malloc(sizeof *own);
    const bool allocated = copy != NULL && own != NULL;
    if (allocated) {
        gf_system *system = copy->system;
        const gf_region *region = system->config->region;
        gf_run_screen(copy, own);
        store_cells(system, own, cells);
        /* The row under the beam was fetched before the stores, so the first frame is skipped. */
        const uint64_t frame = gf_region_frame_cycles(region);
        gf_system_attach(system, &(gf_probe){.raster = raster, .draw_from = system->now + frame});
        gf_system_wait_until(system, system->now + 2 * frame + region->cycles_per_line);
        gf_system_attach(system, NULL);
    }
    free(own);
    gf_run_free(copy);
    return allocated;
}

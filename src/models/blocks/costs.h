/* The named costs: one for each stretch of code that runs or is skipped as a whole, so that a
 * tick's time is a sum of them. `calibrate` measures their cycles. */
#ifndef BLOCKS_COSTS_H
#define BLOCKS_COSTS                  \
    X(COST_BOOT, "boot.screen")       \
    X(COST_AWAIT, "phase.await")      \
    X(COST_SWEEP, "phase.sweep")      \
    X(COST_ENTRY, "phase.entry")      \
    X(COST_SPAWN, "phase.spawn")      \
    X(COST_FALL, "phase.fall")        \
    X(COST_LOCK, "phase.lock")        \
    X(COST_CHECK, "phase.check")      \
    X(COST_SCORE, "phase.score")      \
    X(COST_FLASH, "phase.flash")      \
    X(COST_FADE, "phase.fade")        \
    X(COST_START, "game.start")       \
    X(COST_END, "game.end")           \
    X(COST_BLINK, "game.blink")       \
    X(COST_NEXT, "bag.next")          \
    X(COST_REFILL, "bag.refill")      \
    X(COST_PICK, "bag.pick")          \
    X(COST_ROTATE, "move.rotate")     \
    X(COST_KICK, "move.kick")         \
    X(COST_TURNED, "move.turned")     \
    X(COST_STEER, "move.steer")       \
    X(COST_BOTH, "move.both")         \
    X(COST_HOLD, "move.hold")         \
    X(COST_SHIFT, "move.shift")       \
    X(COST_SOFT, "move.soft")         \
    X(COST_GRAVITY, "move.gravity")   \
    X(COST_SANK, "move.sank")         \
    X(COST_DROP, "move.drop")         \
    X(COST_PROBE, "move.probe")       \
    X(COST_BLOCKED, "fit.blocked")    \
    X(COST_FIT_CELL, "fit.cell")      \
    X(COST_SCAN_ROW, "rows.scan")     \
    X(COST_SCAN_CELL, "rows.cell")    \
    X(COST_FULL_ROW, "rows.full")     \
    X(COST_FLASH_STEP, "rows.flash")  \
    X(COST_FLASH_END, "rows.unflash") \
    X(COST_WIPE_ROW, "rows.wipe")     \
    X(COST_COPY_ROW, "rows.copy")     \
    X(COST_EMPTY_ROW, "rows.empty")   \
    X(COST_SKIP_ROW, "rows.skip")     \
    X(COST_FADE_ROW, "rows.fade")     \
    X(COST_ADD_DIGIT, "score.digit")  \
    X(COST_CARRY, "score.carry")      \
    X(COST_LEVEL, "score.level")      \
    X(COST_ENTER, "draw.spawn")       \
    X(COST_MOVE, "draw.move")         \
    X(COST_PAINT_CELL, "draw.paint")  \
    X(COST_ERASE_CELL, "draw.erase")  \
    X(COST_DRAW_CELL, "draw.cell")    \
    X(COST_OLD_CELL, "draw.old")      \
    X(COST_GUIDE, "draw.guide")       \
    X(COST_TINT, "draw.tint")
/* clang-format on */

/* cc65 cannot pass a macro as an argument, so each user defines X. */
#define X(symbol, name) symbol,
enum { BLOCKS_COSTS COST_COUNT };
#undef X

#endif

/* Lantern: steer a paper lantern with the joystick in port 2. Fireflies keep it alight, and bats
 * dim it. This is plain C with no headers, and both compilers build it as it stands:
 *
 *     oscar64 -O2 lantern.c          cl65 -t c64 -O lantern.c          goldframe play lantern.c
 */
typedef unsigned char byte;

#define VIC ((volatile byte *)0xD000)
#define CIA ((volatile byte *)0xDC00)
#define SCREEN ((byte *)0x0400)
#define SHAPE_POINTERS ((byte *)0x07F8)
#define FONT ((byte *)0x3000)
#define SHAPES ((byte *)0x3800)
#define COLOURS ((byte *)0xD800)

enum { VIC_X_HIGH = 0x10, VIC_CONTROL = 0x11, VIC_ENABLE = 0x15, VIC_TALL = 0x17 };
enum { VIC_MEMORY = 0x18, VIC_MULTICOLOUR = 0x1C, VIC_WIDE = 0x1D, VIC_BORDER = 0x20 };
enum { VIC_BACKGROUND = 0x21, VIC_SHARED_1 = 0x25, VIC_SHARED_2 = 0x26, VIC_SPRITE = 0x27 };
enum { CIA_JOYSTICK = 0, CIA_INTERRUPTS = 13 };
enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, FIRE = 16 };
enum { BLACK, WHITE, RED, CYAN, PURPLE, GREEN, BLUE, YELLOW, ORANGE, BROWN, PINK };
enum { DARK_GREY = 11, GREY, LIGHT_GREEN, LIGHT_BLUE, LIGHT_GREY };

/* Characters from 64 up, and sprite shapes. */
enum { STAR = 64, TIP, BOUGH_LEFT, BOUGH_RIGHT, SOLID, GRASS, DROP, END_OF_TILES };
enum { LANTERN_SHAPE, FLY_SHAPE, BAT_SHAPE = 3, MOON_SHAPE = 5, FIRST_SHAPE = 0x3800 / 64 };
/* Each actor has the sprite of the same number. */
enum { LANTERN, FIRST_FLY, FIRST_BAT = 5, MOON = 7, ACTORS };
enum { LEFT_EDGE = 24, RIGHT_EDGE = 320, TOP_EDGE = 62, BOTTOM_EDGE = 200, OFF_SCREEN = 344 };
enum { FULL_FLAME = 192, FLY_FUEL = 24, BAT_DAMAGE = 48, SAFE_PASSES = 60, TOP_SPEED = 12 };
enum { FOREST_ROW = 19, TITLE_ROW = 8, HINT_ROW = 11 };

struct actor {
    int x, y;
    signed char dx, dy;
};

static struct actor actors[ACTORS];
static unsigned score, best, seed = 1;
static byte flame, safe_for, playing, passes;
static byte score_is_stale, title_is_stale;

/* Art */

static const char letters[] = "0123456789abcefilnoprst";
static const byte letter_rows[][7] = {
    {0x38, 0x6C, 0xC6, 0xD6, 0xC6, 0x6C, 0x38}, {0x18, 0x78, 0x18, 0x18, 0x18, 0x18, 0x3C},
    {0x7C, 0x86, 0x06, 0x3C, 0x60, 0xC2, 0xFE}, {0xFE, 0x8C, 0x18, 0x3C, 0x06, 0x86, 0x7C},
    {0x0C, 0x2C, 0x4C, 0x8C, 0xFE, 0x0C, 0x1E}, {0x7E, 0x60, 0x7C, 0x06, 0x06, 0x86, 0x7C},
    {0x1C, 0x60, 0xC0, 0xFC, 0xC6, 0xC6, 0x7C}, {0xFE, 0x86, 0x0C, 0x18, 0x18, 0x30, 0x30},
    {0x38, 0x6C, 0x38, 0x6C, 0xC6, 0xC6, 0x7C}, {0x7C, 0xC6, 0xC6, 0x7E, 0x06, 0x0C, 0x70},
    {0x10, 0x38, 0x38, 0x4C, 0x7C, 0x86, 0xCF}, {0xF8, 0x6C, 0x6C, 0x7C, 0x66, 0x66, 0xFC},
    {0x3A, 0x66, 0xC2, 0xC0, 0xC0, 0x62, 0x3C}, {0xFE, 0x62, 0x60, 0x7C, 0x60, 0x62, 0xFE},
    {0xFE, 0x62, 0x60, 0x7C, 0x60, 0x60, 0xF0}, {0x7E, 0x18, 0x18, 0x18, 0x18, 0x18, 0x7E},
    {0xF0, 0x60, 0x60, 0x60, 0x60, 0x62, 0xFE}, {0xC7, 0x62, 0x72, 0x5A, 0x4E, 0x46, 0xE2},
    {0x38, 0x44, 0xC6, 0xC6, 0xC6, 0x44, 0x38}, {0xFC, 0x66, 0x66, 0x66, 0x7C, 0x60, 0xF0},
    {0xFC, 0x66, 0x66, 0x7C, 0x68, 0x64, 0xF6}, {0x7A, 0xC6, 0xE0, 0x7C, 0x0E, 0xC6, 0xBC},
    {0xFF, 0x99, 0x18, 0x18, 0x18, 0x18, 0x3C}};

static const byte tile_rows[END_OF_TILES - STAR][8] = {
    {0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00},
    {0x18, 0x18, 0x3C, 0x18, 0x3C, 0x7E, 0x3C, 0xFF},
    {0x00, 0x01, 0x03, 0x00, 0x03, 0x07, 0x1F, 0x03},
    {0x00, 0x80, 0xC0, 0x00, 0xC0, 0xE0, 0xF8, 0xC0},
    {0xFF, 0xF7, 0xFF, 0x7E, 0xFF, 0xEF, 0xFF, 0xDB},
    {0x18, 0x18, 0x9A, 0x5A, 0xFF, 0xFF, 0xBB, 0xEE},
    {0x10, 0x18, 0x38, 0x7C, 0x6C, 0x44, 0x38, 0x00}};

/* clang-format off */
/* In multicolour: 1 and 3 are the shared colours, and 2 is the sprite's own. */
static const char lantern_art[] =
    "....1111...."
    "...122221..."
    "..12222221.."
    "..12222221.."
    "..12233221.."
    "..12333321.."
    "..12333321.."
    "..12333321.."
    "..12333321.."
    "...123321..."
    "...123321..."
    "...122221..."
    "....1111...."
    ".....11....."
    ".....2......"
    "......2.....";
static const char bat_art[2][6 * 12 + 1] = {
    "2..........2"
    "22..2..2..22"
    "222.2222.222"
    ".2223223222."
    "..22222222.."
    ".....22.....",

    "............"
    "....2..2...."
    "..2.2222.2.."
    ".2223223222."
    "222222222222"
    "2.2..22..2.2"};
static const char fly_art[2][4 * 12 + 1] = {
    "....3..3...."
    ".....22....."
    ".....22....."
    "............",

    "............"
    "....3223...."
    ".....22....."
    "............"};
/* clang-format on */
static const byte moon_rows[] = {0x00, 0xF0, 0x03, 0xC0, 0x07, 0x80, 0x0F, 0x00, 0x0F, 0x00,
                                 0x1F, 0x00, 0x1F, 0x00, 0x1F, 0x00, 0x1F, 0x80, 0x0F, 0xC1,
                                 0x0F, 0xFF, 0x07, 0xFE, 0x03, 0xFC, 0x00, 0xF0};
static const byte pine_heights[] = {4, 2, 5, 3, 1, 3, 2, 4, 1, 2, 5, 3, 4};

/* Rules */

static byte next_random(void) {
    seed ^= seed << 7;
    seed ^= seed >> 9;
    seed ^= seed << 8;
    return (byte)seed;
}

static int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

static byte touches_lantern(const struct actor *other) {
    const int across = other->x - actors[LANTERN].x;
    const int down = other->y - actors[LANTERN].y;
    return across > -14 && across < 14 && down > -6 && down < 15;
}

/* Speeds are in quarters of a pixel, and die away when the stick is let go. */
static signed char steer(signed char speed, byte back, byte forward) {
    if (back || forward) {
        return (signed char)clamp(back ? speed - 1 : speed + 1, -TOP_SPEED, TOP_SPEED);
    }
    return speed > 0 ? speed - 1 : speed < 0 ? speed + 1 : 0;
}

static int pixels(signed char speed) {
    return speed < 0 ? -(-speed >> 2) : speed >> 2;
}

static void move_lantern(byte stick) {
    struct actor *lantern = &actors[LANTERN];
    lantern->dx = steer(lantern->dx, stick & LEFT, stick & RIGHT);
    lantern->dy = steer(lantern->dy, stick & UP, stick & DOWN);
    lantern->x = clamp(lantern->x + pixels(lantern->dx), LEFT_EDGE, RIGHT_EDGE);
    lantern->y = clamp(lantern->y + pixels(lantern->dy), TOP_EDGE, BOTTOM_EDGE);
}

static void hatch_fly(struct actor *fly) {
    fly->x = LEFT_EDGE + 20 + next_random();
    fly->y = TOP_EDGE + 10 + (next_random() & 127);
}

static void move_fly(struct actor *fly) {
    const byte whim = next_random();
    if (whim < 64) {
        fly->dx = whim & 1 ? 1 : -1;
        fly->dy = whim & 2 ? 1 : -1;
    }
    fly->x = clamp(fly->x + fly->dx, LEFT_EDGE, RIGHT_EDGE);
    fly->y = clamp(fly->y + fly->dy, TOP_EDGE, BOTTOM_EDGE);
}

/* A bat crosses the sky, and comes back at the lantern's height. */
static void move_bat(struct actor *bat) {
    bat->x += score >= 15 ? bat->dx + bat->dx : bat->dx;
    if (passes & 1) {
        bat->y += passes & 32 ? 1 : -1;
    }
    if (bat->x < 0 || bat->x > OFF_SCREEN) {
        bat->x = clamp(bat->x, 0, OFF_SCREEN);
        bat->dx = -bat->dx;
        bat->y = clamp(actors[LANTERN].y, TOP_EDGE + 16, BOTTOM_EDGE - 16);
    }
}

static void catch_fly(struct actor *fly) {
    flame = (byte)clamp(flame + FLY_FUEL, 0, FULL_FLAME);
    if (score < 999 && ++score > best) {
        best = score;
    }
    score_is_stale = 1;
    hatch_fly(fly);
}

static void dim_flame(byte by) {
    flame = flame > by ? flame - by : 0;
    if (flame == 0) {
        playing = 0;
        title_is_stale = 1;
    }
}

static void meet_bat(void) {
    if (safe_for == 0) {
        safe_for = SAFE_PASSES;
        dim_flame(BAT_DAMAGE);
    }
}

static void place(byte actor, int x, int y, signed char dx) {
    actors[actor].x = x;
    actors[actor].y = y;
    actors[actor].dx = dx;
    actors[actor].dy = 0;
}

static void light_lantern(void) {
    place(LANTERN, 172, 160, 0);
    score = 0;
    flame = FULL_FLAME;
    safe_for = 0;
    score_is_stale = title_is_stale = 1;
}

static void play(byte stick) {
    byte i;
    move_lantern(stick);
    for (i = FIRST_FLY + (passes & 1); i < MOON; i += 2) {
        if (!touches_lantern(&actors[i])) {
            continue;
        }
        if (i < FIRST_BAT) {
            catch_fly(&actors[i]);
        } else {
            meet_bat();
        }
    }
    if (safe_for > 0) {
        --safe_for;
    }
    if ((passes & 3) == 0) {
        dim_flame(1);
    }
}

static void step(byte stick) {
    ++passes;
    move_fly(&actors[FIRST_FLY + (passes & 3)]);
    move_bat(&actors[FIRST_BAT]);
    move_bat(&actors[FIRST_BAT + 1]);
    if (playing) {
        play(stick);
    } else if (stick & FIRE) {
        light_lantern();
        playing = 1;
    }
}

/* Drawing */

/* The compilers give letters different codes, but the low five bits are the same. */
static byte screen_code(byte letter) {
    return letter >= 64 ? letter & 31 : letter;
}

static void print(unsigned cell, const char *text, byte colour) {
    for (; *text; ++text, ++cell) {
        SCREEN[cell] = screen_code(*text);
        COLOURS[cell] = colour;
    }
}

static void print_number(byte cell, unsigned number) {
    byte hundreds = 0, tens = 0;
    for (; number >= 100; number -= 100) {
        ++hundreds;
    }
    for (; number >= 10; number -= 10) {
        ++tens;
    }
    SCREEN[cell] = '0' + hundreds;
    SCREEN[cell + 1] = '0' + tens;
    SCREEN[cell + 2] = '0' + (byte)number;
}

static void draw_sprites(void) {
    const struct actor *actor = actors;
    byte i, high = 0;
    for (i = 0; i < 2 * ACTORS; i += 2, ++actor) {
        VIC[i] = (byte)actor->x;
        VIC[i + 1] = (byte)actor->y;
        high = actor->x > 255 ? high >> 1 | 0x80 : high >> 1;
    }
    VIC[VIC_X_HIGH] = high;
    i = passes >> 3 & 1;
    SHAPE_POINTERS[FIRST_BAT] = FIRST_SHAPE + BAT_SHAPE + i;
    SHAPE_POINTERS[FIRST_BAT + 1] = FIRST_SHAPE + BAT_SHAPE + 1 - i;
    SHAPE_POINTERS[FIRST_FLY + (passes & 3)] = FIRST_SHAPE + FLY_SHAPE + (passes >> 2 & 1);
    VIC[VIC_SPRITE + LANTERN] = flame == 0 ? DARK_GREY : safe_for & 4 ? PURPLE : PINK;
    VIC[VIC_SHARED_2] = flame == 0 ? GREY : YELLOW;
}

/* Twelve drops, of which each pass draws three. */
static void draw_flame(void) {
    byte drop;
    for (drop = passes & 3; drop < 12; drop += 4) {
        const byte colour = (byte)(drop << 4) >= flame ? DARK_GREY : drop < 3 ? PINK : YELLOW;
        COLOURS[14 + drop] = colour;
    }
}

/* The lantern lights the pines below it. Each pass paints two columns. */
static void draw_light(void) {
    static byte column;
    const byte lit = (byte)((actors[LANTERN].x - 12) >> 3);
    do {
        const byte away = column > lit ? column - lit : lit - column;
        const byte colour = flame == 0 || away > 5 ? BLUE : away > 2 ? GREEN : LIGHT_GREEN;
        byte *cell = COLOURS + FOREST_ROW * 40 + column;
        cell[0] = cell[40] = cell[80] = cell[120] = cell[160] = cell[200] = colour;
    } while (++column & 1);
    if (column == 40) {
        column = 0;
    }
}

static void draw(void) {
    draw_sprites();
    draw_flame();
    if (score_is_stale) {
        print_number(7, score);
        print_number(36, best);
        score_is_stale = 0;
    } else if (title_is_stale) {
        print(TITLE_ROW * 40 + 13, playing ? "             " : "l a n t e r n", YELLOW);
        print(HINT_ROW * 40 + 15, playing ? "          " : "press fire", LIGHT_BLUE);
        title_is_stale = 0;
    } else {
        draw_light();
    }
}

/* Setting the scene */

static void copy(byte *to, const byte *from, byte count) {
    while (count-- > 0) {
        *to++ = *from++;
    }
}

static void fill(byte *to, byte value, unsigned count) {
    while (count-- > 0) {
        *to++ = value;
    }
}

static void make_shape(byte shape, const char *art) {
    byte *to = SHAPES + shape * 64;
    byte i;
    for (i = 0; art[i]; ++i) {
        to[i >> 2] = (byte)(to[i >> 2] << 2 | (art[i] == '.' ? 0 : art[i] - '0'));
    }
}

static void make_art(void) {
    byte i;
    fill(FONT, 0, STAR * 8);
    for (i = 0; letters[i]; ++i) {
        copy(FONT + screen_code(letters[i]) * 8, letter_rows[i], 7);
    }
    copy(FONT + STAR * 8, tile_rows[0], sizeof(tile_rows));
    fill(SHAPES, 0, (MOON_SHAPE + 1) * 64);
    make_shape(LANTERN_SHAPE, lantern_art);
    for (i = 0; i < 2; ++i) {
        make_shape(FLY_SHAPE + i, fly_art[i]);
        make_shape(BAT_SHAPE + i, bat_art[i]);
    }
    for (i = 0; i < sizeof(moon_rows) / 2; ++i) {
        copy(SHAPES + MOON_SHAPE * 64 + i * 3, moon_rows + i * 2, 2);
    }
}

static void plant_pine(byte column, byte height) {
    byte *cell = SCREEN + (24 - height) * 40 + column;
    *cell = TIP;
    while (--height > 0) {
        cell += 40;
        cell[-1] = BOUGH_LEFT;
        cell[0] = SOLID;
        cell[1] = BOUGH_RIGHT;
    }
}

static void paint_night(void) {
    byte i;
    fill(SCREEN, ' ', 24 * 40);
    fill(SCREEN + 24 * 40, GRASS, 40);
    fill(COLOURS, BLUE, 25 * 40);
    for (i = 0; i < 48; ++i) {
        const unsigned cell = 80 + i * 13 + (next_random() & 15);
        SCREEN[cell] = STAR;
        COLOURS[cell] = i & 3 ? LIGHT_BLUE : WHITE;
    }
    for (i = 0; i < sizeof(pine_heights); ++i) {
        plant_pine(2 + i * 3, pine_heights[i]);
    }
    print(1, "score 000", LIGHT_GREY);
    print(31, "best 000", LIGHT_GREY);
    fill(SCREEN + 14, DROP, 12);
    fill(COLOURS + 14, YELLOW, 12);
}

static void set_up(void) {
    byte i;
    CIA[CIA_INTERRUPTS] = 0x7F; /* the KERNAL's key scan would disturb the joystick */
    CIA[CIA_JOYSTICK] = 0xFF;
    VIC[VIC_BORDER] = BLACK;
    VIC[VIC_BACKGROUND] = BLACK;
    make_art();
    paint_night();
    VIC[VIC_MEMORY] = 0x1C;
    for (i = FIRST_FLY; i < FIRST_BAT; ++i) {
        hatch_fly(&actors[i]);
        SHAPE_POINTERS[i] = FIRST_SHAPE + FLY_SHAPE;
        VIC[VIC_SPRITE + i] = LIGHT_GREEN;
    }
    place(FIRST_BAT, 40, 100, 1);
    place(FIRST_BAT + 1, 250, 180, -1);
    place(MOON, 280, 72, 0);
    light_lantern();
    SHAPE_POINTERS[LANTERN] = FIRST_SHAPE + LANTERN_SHAPE;
    SHAPE_POINTERS[MOON] = FIRST_SHAPE + MOON_SHAPE;
    VIC[VIC_SPRITE + FIRST_BAT] = PURPLE;
    VIC[VIC_SPRITE + FIRST_BAT + 1] = PURPLE;
    VIC[VIC_SPRITE + MOON] = LIGHT_GREY;
    VIC[VIC_SHARED_1] = RED;
    VIC[VIC_MULTICOLOUR] = 0x7F;
    VIC[VIC_WIDE] = 0x80;
    VIC[VIC_TALL] = 0x80;
    draw();
    draw();
    VIC[VIC_ENABLE] = 0xFF;
}

static void wait_for_line_256(void) {
    while (VIC[VIC_CONTROL] & 0x80) {
    }
    while (!(VIC[VIC_CONTROL] & 0x80)) {
    }
}

/* Drawing comes first, while the beam is in the border. */
int main(void) {
    set_up();
    for (;;) {
        wait_for_line_256();
        draw();
        step(~CIA[CIA_JOYSTICK]);
    }
    return 0;
}

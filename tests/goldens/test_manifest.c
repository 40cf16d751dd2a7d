#include "support/support.h"

#include "base/limits.h"
#include "goldens/manifest.h"

#include <string.h>

static gf_manifest parse(const char *text) {
    gf_manifest manifest;
    gf_error error = {""};
    const bool parsed = gf_manifest_parse(&manifest, text, strlen(text), &error);
    ck_assert_msg(parsed, "%s", error.message);
    return manifest;
}

static void assert_same_text(gf_text found, gf_text expected) {
    ck_assert_uint_eq(found.length, expected.length);
    ck_assert(found.length == 0 || memcmp(found.start, expected.start, found.length) == 0);
}

START_TEST(reads_a_manifest_as_people_type_it) {
    gf_manifest manifest =
        parse("\xEF\xBB\xBFmodel overlay\r\nRegions pal, ntsc \r\n\r\n"
              "fixture a\r\n\tframe: 2\r\n\tticks 20, 10..25/5 # why\r\n"
              "fixture b\nmodel = other\nregion ntsc-old\nset k = v w\ntick $10");
    const gf_fixture *a = &manifest.fixtures[0];
    const gf_fixture *b = &manifest.fixtures[1];
    ck_assert_uint_eq(manifest.count, 2);
    assert_same_text(a->model, gf_text_of("overlay"));
    assert_same_text(a->regions[1], gf_text_of("ntsc"));
    ck_assert_uint_eq(a->moment_count, 5);
    for (int i = 0; i < 4; i++) {
        ck_assert(a->moments[i].kind == GF_AT_TICK && a->moments[i].number == 10U + 5 * i);
    }
    ck_assert(a->moments[4].kind == GF_AT_FRAME && a->moments[4].number == 2);
    assert_same_text(b->model, gf_text_of("other"));
    assert_same_text(b->options[0], gf_text_of("k = v w"));
    ck_assert(b->region_count == 1 && b->moment_count == 1 && b->moments[0].number == 16);
    gf_manifest_free(&manifest);
}
END_TEST

START_TEST(says_what_is_wrong_and_where) {
    static const char *const cases[][2] = {
        {"goldframe-manifest 2", "line 1: manifest format '2' needs a newer"},
        {"ticks 1", "line 1: only 'model' and 'regions'"},
        {"\nfixture a\nticks 1", "line 2: fixture a needs a model"},
        {"model m\nfixture a\nfixture b", "line 2: fixture a needs ticks"},
        {"model m\nfixture a\nticks 1\nfixture A", "line 4: line 2 already has a fixture a"},
        {"fixture ../a", "line 1: '../a' cannot name a fixture"},
        {"fixture a\ntics 1", "line 2: 'tics' is not one of"},
        {"fixture a\nticks", "line 2: 'ticks' needs a value"},
        {"fixture a\nticks 2,867", "no comma inside"},
        {"fixture a\nticks 5..4", "'5..4' is not N"},
        {"fixture a\nticks 1..4/0", "'1..4/0' is not N"},
        {"fixture a\nticks 100000001", "is not N"},
        {"fixture a\nticks 0..100000000", "limit of 10000"},
        {"fixture a\ninput x\ninput y", "line 3: 'input' is given twice"},
    };
    for (size_t i = 0; i < GF_COUNT(cases); i++) {
        gf_manifest manifest;
        gf_error error;
        ck_assert(!gf_manifest_parse(&manifest, cases[i][0], strlen(cases[i][0]), &error));
        ck_assert_msg(strstr(error.message, cases[i][1]), "%s", error.message);
    }
}
END_TEST

static gf_text random_text(uint64_t *seed, bool one_word) {
    static const char *const texts[] = {"a", "pal", "=x", "\xC3\xA9:", "k=v w", "my file, 2.input"};
    return gf_text_of(texts[random_below(seed, one_word ? 4 : GF_COUNT(texts))]);
}

static gf_fixture random_fixture(uint64_t *seed, gf_moment *moments, size_t capacity) {
    gf_fixture fixture = {.name = "Some_name-1", .moments = moments};
    fixture.model = random_text(seed, false);
    fixture.input = random_below(seed, 2) ? random_text(seed, false) : (gf_text){0};
    fixture.costs = random_below(seed, 2) ? random_text(seed, false) : (gf_text){0};
    fixture.allows_doubts = random_below(seed, 2);
    for (unsigned n = random_below(seed, GF_FIXTURE_MAX_REGIONS + 1); n > 0; n--) {
        fixture.regions[fixture.region_count++] = random_text(seed, true);
    }
    for (unsigned n = random_below(seed, GF_FIXTURE_MAX_OPTIONS + 1); n > 0; n--) {
        fixture.options[fixture.option_count++] = random_text(seed, false);
    }
    fixture.moment_count = 1 + random_below(seed, capacity);
    const size_t ticks = random_below(seed, capacity);
    for (size_t i = 0, number = 0; i < fixture.moment_count; i++) {
        number += 1 + random_below(seed, GF_MAX_TICKS / capacity);
        moments[i] = (gf_moment){i < ticks ? GF_AT_TICK : GF_AT_FRAME, number};
    }
    return fixture;
}

START_TEST(what_is_written_reads_back) {
    for (uint64_t round = 0, seed = 1; round < 300; round++) {
        gf_moment moments[8];
        const gf_fixture given = random_fixture(&seed, moments, GF_COUNT(moments));
        gf_buffer text = {0};
        gf_fixture_write(&given, &text);
        gf_manifest manifest = parse(gf_buffer_text(&text));
        const gf_fixture *found = gf_manifest_find(&manifest, given.name);
        ck_assert(found->allows_doubts == given.allows_doubts &&
                  found->region_count == given.region_count &&
                  found->option_count == given.option_count &&
                  found->moment_count == given.moment_count);
        assert_same_text(found->model, given.model);
        assert_same_text(found->input, given.input);
        assert_same_text(found->costs, given.costs);
        for (unsigned i = 0; i < given.region_count; i++) {
            assert_same_text(found->regions[i], given.regions[i]);
        }
        for (unsigned i = 0; i < given.option_count; i++) {
            assert_same_text(found->options[i], given.options[i]);
        }
        for (size_t i = 0; i < given.moment_count; i++) {
            ck_assert(found->moments[i].kind == moments[i].kind &&
                      found->moments[i].number == moments[i].number);
        }
        gf_manifest_free(&manifest);
        gf_buffer_free(&text);
    }
}
END_TEST

int main(void) {
    return RUN_TESTS(reads_a_manifest_as_people_type_it, says_what_is_wrong_and_where,
                     what_is_written_reads_back);
}

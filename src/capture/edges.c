#include "capture/edges.h"

void gf_edges_across(gf_edges *edges, const gf_picture *picture) {
    const int width = picture->width;
    *edges = (gf_edges){.length = width};
    for (int y = 0; y < picture->height; y++) {
        const uint8_t *restrict row = picture->pixels + y * width;
        for (int x = 1; x < width; x++) {
            edges->at[x] = (uint16_t)(edges->at[x] + (row[x] != row[x - 1]));
        }
    }
}

void gf_edges_down(gf_edges *edges, const gf_picture *picture) {
    const int width = picture->width;
    *edges = (gf_edges){.length = picture->height};
    for (int y = 1; y < picture->height; y++) {
        const uint8_t *row = picture->pixels + y * width;
        int count = 0;
        for (int x = 0; x < width; x++) {
            count += row[x] != row[x - width];
        }
        edges->at[y] = (uint16_t)count;
    }
}

gf_box gf_content_box(const gf_picture *picture) {
    const uint8_t corner = picture->pixels[0];
    int left = picture->width;
    int right = 0;
    int top = picture->height;
    int bottom = 0;
    for (int y = 0; y < picture->height; y++) {
        const uint8_t *row = picture->pixels + y * picture->width;
        int first = 0;
        int end = picture->width;
        while (first < end && row[first] == corner) {
            first++;
        }
        while (first < end && row[end - 1] == corner) {
            end--;
        }
        if (first < end) {
            left = GF_MIN(left, first);
            right = GF_MAX(right, end);
            top = GF_MIN(top, y);
            bottom = y + 1;
        }
    }
    return left < right ? (gf_box){left, top, right - left, bottom - top} : (gf_box){0};
}

gf_box gf_box_overlap(gf_box one, gf_box other) {
    const int x = GF_MAX(one.x, other.x);
    const int y = GF_MAX(one.y, other.y);
    return (gf_box){x, y, GF_MIN(one.x + one.width, other.x + other.width) - x,
                    GF_MIN(one.y + one.height, other.y + other.height) - y};
}

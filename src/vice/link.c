#include "vice/link.h"

#include "base/error.h"
#include "c64/vic.h"
#include "platform/files.h"
#include "platform/installed.h"
#include "platform/loopback.h"

#include <string.h>

static void start_time_limit(gf_link *link) {
    link->deadline = gf_milliseconds() + 1000ULL * link->desc.timeout;
}

static bool hung(const gf_link *link, gf_error *error) {
    return gf_error_set(error, "%s did not answer within %u s (--timeout allows more)",
                        link->desc.program, link->desc.timeout);
}

static bool died(gf_link *link, gf_error *error) {
    enum { TIME_TO_EXIT = 2000 };
    gf_buffer how = {0};
    if (gf_child_ended(link->child, TIME_TO_EXIT)) {
        gf_child_describe(link->child, &how);
    } else {
        gf_buffer_puts(&how, "closed its monitor's connection");
    }
    gf_error_set(error, "%s %s", link->desc.program, gf_buffer_text(&how));
    gf_buffer_free(&how);
    link->died = true;
    return false;
}

void gf_link_queue(gf_link *link, gf_packet_type type, const void *body, size_t size) {
    gf_packet_write_command(&link->queued, type, body, size);
    link->unanswered++;
}

void gf_link_queue_question(gf_link *link, gf_packet_type type, const void *body, size_t size) {
    gf_packet_write_command(&link->queued, type, body, size);
}

bool gf_link_send(gf_link *link, gf_packet_type type, const void *body, size_t size,
                  gf_error *error) {
    gf_buffer *bytes = &link->queued;
    gf_packet_write_command(bytes, type, body, size);
    const bool sent = !bytes->failed && gf_loopback_send(link->socket, bytes->bytes, bytes->size);
    gf_buffer_free(bytes);
    start_time_limit(link);
    return sent || died(link, error);
}

static bool receive_more(gf_link *link, gf_error *error) {
    gf_buffer *bytes = &link->received;
    if (link->taken > 0) {
        bytes->size -= link->taken;
        memmove(bytes->bytes, bytes->bytes + link->taken, bytes->size);
        link->taken = 0;
    }
    const gf_receipt receipt = gf_loopback_receive(link->socket, bytes, link->deadline);
    return receipt == GF_RECEIVED || (receipt == GF_CLOSED ? died(link, error) : hung(link, error));
}

bool gf_link_receive(gf_link *link, gf_packet *packet, gf_error *error) {
    size_t used = 0;
    while (used == 0) {
        const uint8_t *next = (const uint8_t *)gf_buffer_text(&link->received) + link->taken;
        if (!gf_packet_parse(packet, &used, next, link->received.size - link->taken, error)) {
            return gf_error_prefix(error, "%s", link->desc.program);
        }
        if (used == 0 && !receive_more(link, error)) {
            return false;
        }
    }
    link->taken += used;
    if (!packet->is_event && link->unanswered > 0 && packet->error == 0) {
        link->unanswered--;
        *packet = (gf_packet){.is_event = true};
    }
    return packet->error == 0 ||
           gf_error_set(error,
                        "%s refused a monitor command with error $%02X; x64sc 3.7 or later is "
                        "needed",
                        link->desc.program, packet->error);
}

bool gf_link_next_reply(gf_link *link, gf_packet *reply, gf_error *error) {
    bool sound = gf_link_receive(link, reply, error);
    while (sound && reply->is_event) {
        sound = gf_link_receive(link, reply, error);
    }
    return sound;
}

bool gf_link_ask(gf_link *link, gf_packet_type type, const void *body, size_t size,
                 gf_packet *reply, gf_error *error) {
    gf_packet unused;
    return gf_link_send(link, type, body, size, error) &&
           gf_link_next_reply(link, reply != NULL ? reply : &unused, error);
}

/* Under its plain name, or that of the usual revision in VICE's own folder. */
static bool find_rom(gf_path *path, const char *folder, const char *name, const char *revision,
                     gf_error *error) {
    if (gf_path_format(path, error, "%s/%s-%s.bin", folder, name, revision) &&
        gf_file_exists(path->text)) {
        return true;
    }
    return gf_path_format(path, error, "%s/%s", folder, name) &&
           (gf_file_exists(path->text) ||
            gf_error_set(error,
                         "%s is missing: --roms names a folder that holds the files kernal, basic "
                         "and chargen, or VICE's folder C64",
                         path->text));
}

static bool start(gf_link *link, const char *roms, bool forces_log, uint16_t port,
                  gf_error *error) {
    enum { ROMS = 3 };
    static const char *const rom_flags[ROMS] = {"-kernal", "-basic", "-chargen"};
    static const char *const revisions[ROMS] = {"901227-03", "901226-01", "901225-01"};
    char address[32];
    snprintf(address, sizeof address, "ip4://127.0.0.1:%u", port);
    /* -console must come early, and -model before the ROMs, which it resets. */
    /* clang-format off */
    const char *argv[40] = {
        link->desc.program, "-default", "-console", "-warp",
        "-model", gf_vic_chip_of(link->desc.region)->vice_model,
        "-drive8type", "0", "+sound", "-sounddev", "dummy", "-seed", "1",
        "-jamaction", "2",            /* a jammed CPU stops in the monitor */
        "-raminitrandomchance", "0",
        "-binarymonitor", "-binarymonitoraddress", address};
    /* clang-format on */
    size_t count = 0;
    while (argv[count] != NULL) {
        count++;
    }
    if (forces_log) {
        argv[count++] = "-logtofile";
    }
    argv[count++] = "-logfile";
    argv[count++] = GF_CHILD_ERRORS;
    gf_path paths[ROMS];
    for (size_t i = 0; roms != NULL && i < ROMS; i++) {
        if (!find_rom(&paths[i], roms, rom_flags[i] + 1, revisions[i], error)) {
            return false;
        }
        argv[count++] = rom_flags[i];
        argv[count++] = paths[i].text;
    }
    gf_error cause;
    link->child = gf_vice_start(argv, &cause);
    return link->child != NULL ||
           gf_error_set(error, "%s; install VICE, or name its x64sc with --vice", cause.message);
}

static bool try_with(gf_link *link, const gf_vice_desc *desc, const char *roms, bool forces_log,
                     gf_error *error) {
    enum { PAUSE = 20 };
    *link = (gf_link){.desc = *desc, .socket = -1};
    uint16_t port;
    if (!gf_loopback_free_port(&port, error) || !start(link, roms, forces_log, port, error)) {
        return false;
    }
    start_time_limit(link);
    while (link->socket < 0) {
        if (gf_child_ended(link->child, PAUSE)) {
            return died(link, error);
        }
        if (gf_milliseconds() >= link->deadline) {
            return hung(link, error);
        }
        link->socket = gf_loopback_connect(port);
    }
    /* VICE listens before it looks for its ROMs, so only an answer shows that it has started. */
    return gf_link_ask(link, GF_VICE_BANK_NAMES, NULL, 0, NULL, error);
}

/* Without its folder for logs, VICE 3.10 says why it fails only after a flag that 3.7 refuses. */
static bool open_with(gf_link *link, const gf_vice_desc *desc, const char *roms, gf_error *error) {
    if (try_with(link, desc, roms, false, error)) {
        return true;
    }
    if (!link->died || gf_child_has_printed(link->child)) {
        return false;
    }
    gf_link_close(link);
    return try_with(link, desc, roms, true, error);
}

bool gf_link_open(gf_link *link, const gf_vice_desc *desc, gf_error *error) {
    if (open_with(link, desc, desc->roms, error)) {
        return true;
    }
    if (!link->died || desc->roms != NULL) {
        return false;
    }
    gf_listing open_roms = gf_open_roms_folders();
    if (open_roms.count > 0) {
        gf_link_close(link);
        const bool opened = open_with(link, desc, open_roms.names[0], error);
        gf_listing_free(&open_roms);
        return opened;
    }
    const gf_error cause = *error;
    return gf_error_set(error, "%s; if it has no ROMs, install open-roms or give --roms",
                        cause.message);
}

void gf_link_close(gf_link *link) {
    gf_child_stop(link->child);
    gf_loopback_close(link->socket);
    gf_buffer_free(&link->received);
    gf_buffer_free(&link->queued);
    *link = (gf_link){.socket = -1};
}

#include "text/logo.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "text/art.h"
#include "text/ink.h"
#include "text/netpbm.h"

enum { MAX_LOGO_FILE = 16 << 20 };

struct area {
    int left, top, right, bottom; /* the last two are just outside it */
};

static bool too_large(struct fault *fault)
{
    return fault_set(fault, "the file is over %d MB; shrink it", MAX_LOGO_FILE >> 20);
}

static bool check_format(const char *bytes, size_t size, struct fault *fault)
{
    static const struct {
        const char *start, *name, *suffix;
    } others[] = {{"\x89PNG", "PNG", "png"}, {"\xff\xd8\xff", "JPEG", "jpg"},
                  {"GIF87a", "GIF", "gif"},  {"GIF89a", "GIF", "gif"},
                  {"<svg", "SVG", "svg"},    {"<?xml", "SVG", "svg"},
                  {"<!-- ", "SVG", "svg"},   {"<!DOCTYPE svg", "SVG", "svg"}};
    size_t at = 0;
    /* An SVG may open with a byte order mark and blank lines. */
    while (at < size && bytes[at] && strchr("\xef\xbb\xbf \t\r\n", bytes[at]))
        at++;
    for (int i = 0; i < COUNT(others); i++) {
        const size_t length = strlen(others[i].start);
        if (size - at >= length && memcmp(bytes + at, others[i].start, length) == 0)
            return fault_set(
                fault,
                "%s is not read; convert it first: convert logo.%s -background olive -flatten logo.ppm",
                others[i].name, others[i].suffix);
    }
    return true;
}

static struct area find_ink(const struct raster *raster)
{
    struct area ink = {raster->width, raster->height, 0, 0};
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++)
            if (raster->pixels[y * raster->width + x])
                ink = (struct area){imin(ink.left, x), imin(ink.top, y), imax(ink.right, x + 1),
                                    y + 1};
    return ink;
}

/* Any ink beats none, so that a hairline survives shrinking. */
static uint8_t commonest_ink(const struct raster *raster, struct area area)
{
    int counts[MAX_LOGO_COLOURS + 1] = {0};
    uint32_t best = 0;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++) {
            const uint32_t value = raster->pixels[y * raster->width + x];
            if (value && ++counts[value] > counts[best])
                best = value;
        }
    return (uint8_t)best;
}

static void crop_and_shrink(const struct raster *raster, struct area ink, struct logo *logo)
{
    const int width = ink.right - ink.left;
    const int height = ink.bottom - ink.top;
    const int side = imax(imax(width, height), KEPT_SIDE);
    logo->width = imax((width * KEPT_SIDE + side / 2) / side, 1);
    logo->height = imax((height * KEPT_SIDE + side / 2) / side, 1);
    logo->pixels = memory_take(logo->width * logo->height, sizeof *logo->pixels);
    for (int y = 0; y < logo->height; y++)
        for (int x = 0; x < logo->width; x++)
            logo->pixels[y * logo->width + x] =
                commonest_ink(raster, (struct area){ink.left + x * width / logo->width,
                                                    ink.top + y * height / logo->height,
                                                    ink.left + (x + 1) * width / logo->width,
                                                    ink.top + (y + 1) * height / logo->height});
}

static struct logo *from_raster(struct raster *raster, bool has_background, struct fault *fault)
{
    const uint32_t background = has_background ? ink_clear_background(raster) : NO_INK;
    const struct area ink = find_ink(raster);
    if (ink.right == 0) {
        fault_set(fault, "the picture is blank: nothing stands out from its background");
        return NULL;
    }
    struct logo *logo = memory_take(1, sizeof *logo);
    ink_reduce(raster, background, logo);
    crop_and_shrink(raster, ink, logo);
    return logo;
}

struct logo *logo_parse(const char *bytes, size_t size, struct fault *fault)
{
    if (!(size > MAX_LOGO_FILE ? too_large(fault) : check_format(bytes, size, fault)))
        return NULL;
    struct raster raster = {0};
    struct logo *logo = NULL;
    const bool netpbm = netpbm_matches(bytes, size);
    if ((netpbm ? netpbm_decode : art_decode)(bytes, size, &raster, fault))
        logo = from_raster(&raster, netpbm && !netpbm_is_bitmap(bytes), fault);
    free(raster.pixels);
    return logo;
}

/* Stops one byte past the limit, since a pipe may never end. */
static bool read_all(int fd, char *bytes, size_t *size)
{
    while (*size <= MAX_LOGO_FILE) {
        const ssize_t got = read(fd, bytes + *size, MAX_LOGO_FILE + 1 - *size);
        if (got == 0)
            break;
        if (got > 0)
            *size += (size_t)got;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            return false;
    }
    return true;
}

struct logo *logo_read(int fd, const char *name, struct fault *fault)
{
    struct stat status;
    if (fstat(fd, &status) == 0 && status.st_size > MAX_LOGO_FILE) {
        too_large(fault);
        fault_locate(fault, "%s", name);
        return NULL;
    }
    char *bytes = memory_take(MAX_LOGO_FILE + 1, 1);
    size_t size = 0;
    struct logo *logo = NULL;
    if (read_all(fd, bytes, &size)) {
        logo = logo_parse(bytes, size, fault);
        if (!logo)
            fault_locate(fault, "%s", name);
    } else {
        fault_set(fault, "cannot read %.240s: %s", name, strerror(errno));
    }
    free(bytes);
    return logo;
}

void logo_free(struct logo *logo)
{
    if (logo)
        free(logo->pixels);
    free(logo);
}

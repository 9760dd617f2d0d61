/* The program that encodes our pixels. It is started with no shell. */
#pragma once

#include <stdio.h>
#include <sys/types.h>

#include "base/fault.h"

enum format { FORMAT_CAST, FORMAT_GIF, FORMAT_MP4, FORMAT_WEBM, FORMAT_PNG };

struct video {
    enum format format;
    int width, height, fps;
};

struct ffmpeg {
    pid_t pid;
    int input;
    FILE *errors;
};

bool ffmpeg_start(struct ffmpeg *ffmpeg, const struct video *video, const char *path,
                  struct fault *fault);

/* Three bytes a pixel. False if it has stopped reading. */
bool ffmpeg_write(const struct ffmpeg *ffmpeg, const void *pixels, size_t size);

/* Waits for it to finish, unless `is_stopped` says to kill it. Returns whether the file is whole.
 */
bool ffmpeg_finish(struct ffmpeg *ffmpeg, bool (*is_stopped)(void), struct fault *fault);

#include "export/ffmpeg.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { MOST_ARGUMENTS = 64 };

#define AS_VIDEO                                                                                   \
    "-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc bt709 "

/* A palette for each frame has enough colours for the glow with no dither, which would crawl. */
static const char *const encodings[] = {
    [FORMAT_GIF] =
        "-vf split[a][b];[a]palettegen=stats_mode=single:reserve_transparent=0[p];[b][p]paletteuse=dither=none:new=1 -gifflags -transdiff -f gif",
    [FORMAT_MP4] = AS_VIDEO "-c:v libx264 -preset veryfast -crf 21 -movflags +faststart -f mp4",
    [FORMAT_WEBM] =
        AS_VIDEO "-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -crf 32 -b:v 0 -f webm",
    [FORMAT_PNG] = "-c:v png -f image2pipe"};

static int spawn(struct ffmpeg *ffmpeg, char *const arguments[], const int ends[2])
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(ffmpeg->errors), STDERR_FILENO);
    const int error = posix_spawnp(&ffmpeg->pid, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

bool ffmpeg_start(struct ffmpeg *ffmpeg, const struct video *video, const char *path,
                  struct fault *fault)
{
    char options[1024];
    char target[PATH_MAX + 64];
    char *arguments[MOST_ARGUMENTS];
    int count = 0;
    int ends[2];
    snprintf(
        options, sizeof options,
        "ffmpeg -loglevel error -y -f rawvideo -pixel_format rgb24 -video_size %dx%d -framerate %d -i pipe:0 %s",
        video->width, video->height, video->fps, encodings[video->format]);
    for (char *word = strtok(options, " "); word; word = strtok(NULL, " "))
        arguments[count++] = word;
    /* With this prefix, no name can be taken for an option or a protocol. */
    snprintf(target, sizeof target, "file:%s", path);
    arguments[count++] = target;
    arguments[count] = NULL;
    ffmpeg->errors = tmpfile();
    if (!ffmpeg->errors || pipe(ends) < 0)
        return fault_set(fault, "cannot start ffmpeg: %s", strerror(errno));
    ffmpeg->input = ends[1];
    fcntl(ffmpeg->input, F_SETFD, FD_CLOEXEC);
    const int error = spawn(ffmpeg, arguments, ends);
    close(ends[0]);
    if (!error)
        return true;
    close(ffmpeg->input);
    fclose(ffmpeg->errors);
    if (error == ENOENT)
        return fault_set(fault, "this format needs ffmpeg; install it, or record a .cast");
    return fault_set(fault, "cannot start ffmpeg: %s", strerror(error));
}

bool ffmpeg_write(const struct ffmpeg *ffmpeg, const void *pixels, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t count = write(ffmpeg->input, (const char *)pixels + done, size - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool ffmpeg_finish(struct ffmpeg *ffmpeg, bool (*is_stopped)(void), struct fault *fault)
{
    int status = 0;
    char line[300] = "";
    close(ffmpeg->input);
    do {
        if (is_stopped())
            kill(ffmpeg->pid, SIGKILL);
    } while (waitpid(ffmpeg->pid, &status, 0) < 0 && errno == EINTR);
    /* Some versions exit 0 after a write has failed, so any complaint counts. */
    rewind(ffmpeg->errors);
    const bool complained = fgets(line, sizeof line, ffmpeg->errors) != NULL;
    fclose(ffmpeg->errors);
    line[strcspn(line, "\n")] = '\0';
    if (status == 0 && !complained)
        return true;
    return fault_set(fault, "ffmpeg failed: %s",
                     complained            ? line
                     : WIFSIGNALED(status) ? strsignal(WTERMSIG(status))
                                           : "it gave no reason");
}

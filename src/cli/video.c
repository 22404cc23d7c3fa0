#include "cli/video.h"

#include "game/wording/wording.h"
#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const int INTERRUPTIONS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

struct Video {
    const char *name;
    Path target; /* where the name leads, if it is a link */
    Path draft;  /* empty while there is none */
    int file;    /* the draft */
    pid_t encoder;
    FILE *frames;
    sigset_t held, usual_mask;
};

static bool cannot_write(const Video *video, const char *cause, Failure *failure)
{
    return failure_set(failure, FAILURE_DISK, "Cannot write %s: %s.", video->name, cause);
}

/* Blocked, a signal waits to be asked about, and a broken pipe is a failed write like any other. */
static void hold_signals(Video *video)
{
    sigemptyset(&video->held);
    for (int32_t i = 0; i < LENGTH(INTERRUPTIONS); i++) {
        struct sigaction action;
        if (sigaction(INTERRUPTIONS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&video->held, INTERRUPTIONS[i]);
    }
    sigset_t blocked = video->held;
    sigaddset(&blocked, SIGPIPE);
    sigprocmask(SIG_BLOCK, &blocked, &video->usual_mask);
}

static bool take_signal(const sigset_t *signals)
{
    return sigtimedwait(signals, NULL, &(struct timespec){0}) > 0;
}

static void release_signals(Video *video)
{
    sigaddset(&video->held, SIGPIPE);
    while (take_signal(&video->held))
        continue;
    sigprocmask(SIG_SETMASK, &video->usual_mask, NULL);
}

static bool check_uninterrupted(const Video *video, Failure *failure)
{
    return !take_signal(&video->held) ||
           cannot_write(video, "the recording was interrupted", failure);
}

/* Refuses now what would otherwise fail only after minutes of work. */
static bool choose_target(Video *video, mode_t *mode, Failure *failure)
{
    struct stat old;
    if (stat(video->name, &old) != 0) {
        const mode_t mask = umask(0);
        umask(mask);
        *mode = 0666 & ~mask;
        const int cause = errno;
        snprintf(video->target.text, sizeof video->target.text, "%s", video->name);
        return cause == ENOENT || cannot_write(video, strerror(cause), failure);
    }
    *mode = old.st_mode & 0777;
    if (!S_ISREG(old.st_mode))
        return cannot_write(video, "it is a folder or a device. Name a file, such as demo.mp4",
                            failure);
    return (access(video->name, W_OK) == 0 && realpath(video->name, video->target.text)) ||
           cannot_write(video, strerror(errno), failure);
}

/* In the target's own folder, since a file cannot be renamed from one disk to another. */
static bool create_draft(Video *video, Failure *failure)
{
    mode_t mode = 0;
    if (!choose_target(video, &mode, failure))
        return false;
    const char *slash = strrchr(video->target.text, '/');
    Path draft;
    snprintf(draft.text, sizeof draft.text, "%.*s.blackjack-XXXXXX",
             slash ? (int)(slash + 1 - video->target.text) : 0, video->target.text);
    video->file = mkstemp(draft.text);
    if (video->file < 0)
        return cannot_write(video, strerror(errno), failure);
    video->draft = draft;
    fchmod(video->file, mode); /* not every kind of disk has modes */
    return true;
}

/* Returns an errno value, or 0. */
static int spawn_ffmpeg(Video *video, char *const *arguments, const int ends[2])
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addclose(&actions, ends[1]);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &video->usual_mask);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    pid_t encoder = 0;
    const int error = posix_spawnp(&encoder, "ffmpeg", &actions, &attributes, arguments, environ);
    video->encoder = error == 0 ? encoder : 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static bool start_encoder(Video *video, StageSize size, int32_t rate, Failure *failure)
{
    Words dimensions = words("%dx%d", size.w, size.h);
    Words frame_rate = words("%d", rate);
    char output[sizeof "file:" + sizeof video->draft.text]; /* so that it is no option and no URL */
    snprintf(output, sizeof output, "file:%s", video->draft.text);
    char *pixels = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? "bgr0" : "0rgb";
    /* clang-format off */
    char *const arguments[] = {
        "ffmpeg", "-loglevel", "error",
        "-xerror", /* or a failure to write the end of the file is not in its exit status */
        "-f", "rawvideo", "-pixel_format", pixels, "-video_size", dimensions.text,
        "-framerate", frame_rate.text, "-i", "pipe:0",
        "-vf", "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
        "-color_range", "tv",
        /* Most of the picture is still, so key frames are dear: there is one in 40 seconds. */
        "-c:v", "libx264", "-preset", "medium", "-crf", "28", "-g", "1200", "-bf", "5",
        "-movflags", "+faststart", "-f", "mp4", "-y", output, NULL};
    /* clang-format on */

    int ends[2];
    if (pipe(ends) != 0)
        return cannot_write(video, strerror(errno), failure);
    const int error = spawn_ffmpeg(video, arguments, ends);
    close(ends[0]);
    video->frames = fdopen(ends[1], "w");
    if (error != 0)
        return failure_set(failure, FAILURE_DISK,
                           "Cannot start ffmpeg, which makes the video: %s. Install it, as with "
                           "`apt install ffmpeg`, and try again.",
                           strerror(error));
    return video->frames || failure_out_of_memory(failure);
}

Video *video_open(const char *name, StageSize size, int32_t frames_per_second, Failure *failure)
{
    Video *video = stage_allocate(sizeof *video);
    video->name = name;
    video->file = -1;
    hold_signals(video);
    if (create_draft(video, failure) && start_encoder(video, size, frames_per_second, failure))
        return video;
    video_close(video);
    return NULL;
}

static bool blame_encoder(const Video *video, Failure *failure)
{
    return cannot_write(video, "ffmpeg failed. Any message of its own is above", failure);
}

bool video_write(Video *video, const StageBitmap *frame, Failure *failure)
{
    const size_t count = (size_t)frame->w * (size_t)frame->h;
    const bool written =
        fwrite(frame->pixels, sizeof *frame->pixels, count, video->frames) == count;
    return check_uninterrupted(video, failure) && (written || blame_encoder(video, failure));
}

/* Returns whether it took every frame, and ended well. */
static bool await_encoder(Video *video)
{
    const bool flushed = video->frames && fclose(video->frames) == 0;
    int status = 0;
    const bool ended = video->encoder > 0 && waitpid(video->encoder, &status, 0) > 0;
    video->frames = NULL;
    video->encoder = 0;
    return flushed && ended && status == 0;
}

bool video_finish(Video *video, Failure *failure)
{
    const bool encoded = await_encoder(video);
    if (!check_uninterrupted(video, failure))
        return false;
    if (!encoded)
        return blame_encoder(video, failure);
    if (fsync(video->file) != 0 || rename(video->draft.text, video->target.text) != 0)
        return cannot_write(video, strerror(errno), failure);
    video->draft.text[0] = '\0';
    return true;
}

void video_close(Video *video)
{
    if (!video)
        return;
    if (video->encoder > 0)
        kill(video->encoder, SIGKILL);
    await_encoder(video);
    if (video->draft.text[0])
        unlink(video->draft.text);
    if (video->file >= 0)
        close(video->file);
    release_signals(video);
    free(video);
}

#include "core/run/run.h"

#define FIELD(owner, member, ...)                                                                  \
    { #member, offsetof(owner, member), __VA_ARGS__ }
#define SHAPE(type, ...)                                                                           \
    {                                                                                              \
        sizeof(type), (const Field[]) {                                                            \
            __VA_ARGS__, {                                                                         \
                NULL                                                                               \
            }                                                                                      \
        }                                                                                          \
    }
#define REQUIRED .required = true

const char *const outcome_names[] = {"ok", "unsupported", "timeout", "failed", NULL};
const char *const purpose_names[] = {"track",  "anchor", "import", "confirm",
                                     "bisect", "pull",   NULL};
static const char *const stop_names[] = {"decided",  "budget",      "fork-limit", "too-noisy",
                                         "too-slow", "uncountable", "outcome",    NULL};

// clang-format off
static const Shape revision_shape = SHAPE(Revision,
    FIELD(Revision, name, FIELD_NAME, REQUIRED),
    FIELD(Revision, commit, FIELD_NAME),
    FIELD(Revision, parent, FIELD_NAME),
    FIELD(Revision, depth, FIELD_COUNT),
    FIELD(Revision, merge, FIELD_FLAG),
    FIELD(Revision, summary, FIELD_TEXT),
    FIELD(Revision, known_ancestor, FIELD_NAME),
    FIELD(Revision, diverged, FIELD_FLAG));

const Shape subject_shape = SHAPE(Subject,
    FIELD(Subject, name, FIELD_TEXT, REQUIRED),
    FIELD(Subject, source, FIELD_TEXT, REQUIRED),
    FIELD(Subject, build_command, FIELD_TEXT),
    FIELD(Subject, build_home, FIELD_TEXT),
    FIELD(Subject, build_configure, FIELD_TEXT),
    FIELD(Subject, build, FIELD_NAME, REQUIRED),
    FIELD(Subject, version, FIELD_TEXT),
    FIELD(Subject, compiler, FIELD_TEXT),
    FIELD(Subject, jdk, FIELD_TEXT),
    FIELD(Subject, agent, FIELD_TEXT),
    FIELD(Subject, arguments, FIELD_TEXTS),
    FIELD(Subject, agents, FIELD_TEXTS),
    FIELD(Subject, revision, FIELD_RECORD, .shape = &revision_shape),
    FIELD(Subject, anchor, FIELD_FLAG));

static const Shape host_shape = SHAPE(Host,
    FIELD(Host, name, FIELD_NAME, REQUIRED),
    FIELD(Host, kernel, FIELD_NAME, REQUIRED));

static const Shape measurement_shape = SHAPE(Measurement,
    FIELD(Measurement, size, FIELD_COUNT),
    FIELD(Measurement, metric, FIELD_CHOICE, REQUIRED, .choices = metric_names),
    FIELD(Measurement, samples, FIELD_NUMBERS, REQUIRED),
    FIELD(Measurement, seconds, FIELD_NUMBER));

static const Shape fork_shape = SHAPE(Fork,
    FIELD(Fork, subject, FIELD_COUNT, REQUIRED),
    FIELD(Fork, block, FIELD_COUNT, REQUIRED),
    FIELD(Fork, order, FIELD_COUNT),
    FIELD(Fork, baseline, FIELD_FLAG),
    FIELD(Fork, shared, FIELD_FLAG),
    FIELD(Fork, pooled, FIELD_FLAG),
    FIELD(Fork, weight, FIELD_NUMBER, .omit_zero = true),
    FIELD(Fork, outcome, FIELD_CHOICE, REQUIRED, .choices = outcome_names),
    FIELD(Fork, reason, FIELD_TEXT),
    FIELD(Fork, crash_report, FIELD_TEXT),
    FIELD(Fork, measurements, FIELD_RECORDS, .shape = &measurement_shape));

static const Shape row_shape = SHAPE(Row,
    FIELD(Row, size, FIELD_COUNT),
    FIELD(Row, metric, FIELD_CHOICE, REQUIRED, .choices = metric_names),
    FIELD(Row, threshold, FIELD_NUMBER, REQUIRED),
    FIELD(Row, stopped, FIELD_CHOICE, REQUIRED, .choices = stop_names),
    FIELD(Row, head_alone, FIELD_FLAG),
    FIELD(Row, first_block, FIELD_COUNT),
    FIELD(Row, blocks, FIELD_COUNT),
    FIELD(Row, reason, FIELD_TEXT));

static const Shape stack_shape = SHAPE(FoldedStack,
    FIELD(FoldedStack, frames, FIELD_TEXT, REQUIRED),
    FIELD(FoldedStack, cost, FIELD_NUMBER, REQUIRED));

static const Shape sampling_shape = SHAPE(Sampling,
    FIELD(Sampling, samples, FIELD_COUNT, REQUIRED),
    FIELD(Sampling, stacks, FIELD_RECORDS, REQUIRED, .shape = &stack_shape));

static const Shape profile_shape = SHAPE(Profile,
    FIELD(Profile, size, FIELD_COUNT),
    FIELD(Profile, improved, FIELD_FLAG),
    FIELD(Profile, base, FIELD_RECORD, REQUIRED, .shape = &sampling_shape),
    FIELD(Profile, head, FIELD_RECORD, REQUIRED, .shape = &sampling_shape));

static const Shape trial_shape = SHAPE(Trial,
    FIELD(Trial, name, FIELD_NAME, REQUIRED, .most_bytes = RUN_MAX_WORKLOAD_BYTES),
    FIELD(Trial, definition, FIELD_NAME, REQUIRED),
    FIELD(Trial, axis, FIELD_NAME),
    FIELD(Trial, folder, FIELD_TEXT),
    FIELD(Trial, unit, FIELD_NAME),
    FIELD(Trial, higher_is_better, FIELD_FLAG),
    FIELD(Trial, rows, FIELD_RECORDS, REQUIRED, .shape = &row_shape),
    FIELD(Trial, forks, FIELD_RECORDS, REQUIRED, .shape = &fork_shape),
    FIELD(Trial, profile, FIELD_RECORD, .shape = &profile_shape));

const Shape run_shape = SHAPE(Run,
    FIELD(Run, format, FIELD_COUNT, REQUIRED),
    FIELD(Run, id, FIELD_NAME, REQUIRED),
    FIELD(Run, tiperf, FIELD_NAME),
    FIELD(Run, started, FIELD_NAME, REQUIRED),
    FIELD(Run, seconds, FIELD_NUMBER),
    FIELD(Run, project, FIELD_NAME, REQUIRED),
    FIELD(Run, branch, FIELD_NAME, REQUIRED),
    FIELD(Run, machine, FIELD_NAME, REQUIRED),
    FIELD(Run, configuration, FIELD_NAME, REQUIRED),
    FIELD(Run, purpose, FIELD_CHOICE, .choices = purpose_names),
    FIELD(Run, shard, FIELD_COUNT),
    FIELD(Run, shards, FIELD_COUNT),
    FIELD(Run, host, FIELD_RECORD, REQUIRED, .shape = &host_shape),
    FIELD(Run, timing_agent, FIELD_NAME),
    FIELD(Run, paired, FIELD_FLAG),
    FIELD(Run, false_alarm_rate, FIELD_NUMBER, REQUIRED),
    FIELD(Run, family, FIELD_COUNT, REQUIRED),
    FIELD(Run, subjects, FIELD_RECORDS, REQUIRED, .shape = &subject_shape),
    FIELD(Run, workloads, FIELD_RECORDS, REQUIRED, .shape = &trial_shape));
// clang-format on

Run *run_new(void) {
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    Run *run = record_new(&run_shape);
    run->format = RUN_FORMAT;
    run->id = g_uuid_string_random();
    run->tiperf = g_strdup(TIPERF_VERSION);
    run->started = g_date_time_format_iso8601(now);
    run->host = record_new(&host_shape);
    return run;
}

void run_free(Run *run) {
    record_free(&run_shape, run);
}

Subject *subject_new(void) {
    return record_new(&subject_shape);
}

Subject *subject_copy(const Subject *subject) {
    return record_copy(&subject_shape, subject);
}

Revision *revision_copy(const Revision *revision) {
    return record_copy(&revision_shape, revision);
}

void subject_free(Subject *subject) {
    record_free(&subject_shape, subject);
}

Profile *profile_new(int size, bool improved) {
    Profile *profile = record_new(&profile_shape);
    *profile = (Profile){size, improved, record_new(&sampling_shape), record_new(&sampling_shape)};
    return profile;
}

void profile_free(Profile *profile) {
    record_free(&profile_shape, profile);
}

static void *append_new(GPtrArray *list, const Shape *shape) {
    void *record = record_new(shape);
    g_ptr_array_add(list, record);
    return record;
}

Trial *run_add_trial(Run *run, const char *name, const char *definition, const char *axis) {
    Trial *trial = append_new(run->workloads, &trial_shape);
    trial->name = g_strdup(name);
    trial->definition = g_strdup(definition);
    trial->axis = g_strdup(axis);
    return trial;
}

Row *run_add_row(Trial *trial, int size, Metric metric, double threshold) {
    Row *row = append_new(trial->rows, &row_shape);
    *row = (Row){.size = size, .metric = metric, .threshold = threshold};
    return row;
}

Fork *run_add_fork(Trial *trial, int subject, int block) {
    Fork *fork = append_new(trial->forks, &fork_shape);
    fork->subject = subject;
    fork->block = block;
    return fork;
}

Measurement *run_add_measurement(Fork *fork, int size, Metric metric) {
    Measurement *measurement = append_new(fork->measurements, &measurement_shape);
    measurement->size = size;
    measurement->metric = metric;
    return measurement;
}

void run_add_stack(Sampling *sampling, const char *frames, double cost) {
    *(FoldedStack *)append_new(sampling->stacks, &stack_shape) =
        (FoldedStack){g_strdup(frames), cost};
}

void run_keep_trials(Run *run, bool (*keep)(Trial *trial, const void *data), const void *data) {
    int kept = 0;
    for (guint i = 0; i < run->workloads->len; i++) {
        Trial *trial = run->workloads->pdata[i];
        if (keep(trial, data))
            run->workloads->pdata[kept++] = trial;
        else
            record_free(&trial_shape, trial);
    }
    g_ptr_array_set_size(run->workloads, kept);
}

void run_remove_trial(Run *run, Trial *trial) {
    g_ptr_array_remove(run->workloads, trial);
    record_free(&trial_shape, trial);
}

void run_remove_row(Trial *trial, Row *row) {
    g_ptr_array_remove(trial->rows, row);
    record_free(&row_shape, row);
}

int run_unfinished_size(const Fork *fork) {
    const GPtrArray *measurements = fork->measurements;
    return measurements->len ? ((Measurement *)measurements->pdata[measurements->len - 1])->size
                             : 0;
}

Subject *run_head(const Run *run) {
    return run->subjects->pdata[run->subjects->len - 1];
}

void revision_free(Revision *revision) {
    record_free(&revision_shape, revision);
}

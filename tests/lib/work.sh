# shellcheck shell=bash disable=SC2034
# Jobs for `tiperf work`, which are put straight into a real server's queue.
# shellcheck source=tests/lib/nightly.sh
. "$(dirname "${BASH_SOURCE[0]}")/nightly.sh"

project=agent

start_job_server() {
    start_server
    TIPERF_TOKEN=$(new_token runner --role read --role post --role work)
}

# queue KIND BASE HEAD [FIELDS]: prints the job's id. BASE and HEAD are commits, and FIELDS is a jq
# object that adds to the task. $branch and $machine replace trunk and test.
queue() {
    database -v kind="$1" -v project="$project" -v branch="${branch-trunk}" \
        -v machine="${machine-test}" -v task="$(jq -nc --arg base "$2" --arg head "$3" '
            def revision: if . == "" then null else . end | {name: ., commit: .};
            {base: ($base | revision), head: ($head | revision), workloads: [], metrics: []} +
            '"${4:-null}")" <"$root/tests/lib/queue.sql"
}

# job ID: the job as the server lists it.
job() { api "jobs?project=$project" | jq ".jobs[] | select(.id == $1)"; }
job_is() { job "$1" | jq -e "$2" >/dev/null; }
error_of() { job "$1" | jq -r .error; }

# run_of ID: the document of the job's run, with its comparisons.
run_of() {
    api "runs/$(job "$1" | jq -r .run)?project=$project" | jq '.document + {comparisons}'
}

# start_runner NAME [OPTION...]: sets $runner. Its output goes to NAME.out.
start_runner() {
    tiperf work "${@:2}" >"$1.out" 2>&1 &
    runner=$!
    stop_at_exit "$runner"
}

# shellcheck shell=bash
# A server whose project has something for every page.
# shellcheck source=tests/server/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../server/lib.sh"

functions=$(<"$root/tests/web/project.jq")

check_in() {
    send check-ins "{\"branch\": \"main\", \"machine\": \"$1\", \"configuration\": \"default\"${2-}}" >/dev/null
}

# The bot's own tests show that it leaves these rows.
add_pull_request() {
    local task job
    task=$(document "$functions {pull: 7, base: {name: sha(6), commit: sha(6)}, head: {name: sha(23), commit: sha(23)}}")
    sql "INSERT INTO forges (project_id, settings, credentials, secret, paused_until)
         SELECT id, '{\"repository\": \"team/jdk\", \"url\": \"https://forge.example/api/v3\"}', '{}',
                'unused', 'infinity' FROM projects WHERE name = '$project';
         WITH pull AS (
             INSERT INTO pulls (project_id, number, title, url, open, heeded)
             SELECT project_id, 7, 'Scan <all> methods', 'https://forge.example/team/jdk/pull/7', true, 1
             FROM forges RETURNING id, project_id
         ), round AS (
             INSERT INTO rounds (pull_id, head, branch, workloads, held, settled)
             SELECT id, repeat('c0de1023', 5), 'main', '[]', false, true FROM pull RETURNING id
         ), job AS (
             INSERT INTO jobs (project_id, branch_id, machine, configuration, kind, task)
             SELECT project_id, b.id, 'box', 'default', 'pull', '$task'
             FROM pull JOIN branches b USING (project_id) WHERE name = 'main' RETURNING id
         ) INSERT INTO round_jobs SELECT round.id, job.id FROM round, job"
    job=$(call jobs/claim --data-binary "$(jq -n --arg project "$project" '{runner: "tests", offers: [
        {$project, branch: "main", machine: "box", configuration: "default", kinds: ["pull"]}]}')" | jq -c .job)
    answer "$job" "$functions night([6, 23])" >/dev/null
}

start_bisection() {
    local job
    job=$(claim 600)
    send "jobs/$(jq .id <<<"$job")/heartbeat" "$(document "$functions {lease: $job.lease, progress: {
        text: \"Building\", steps: [{revision: sha(13), finding: \"good\", ratio: 1.01},
            {revision: sha(16), finding: \"skipped\", ratio: null, reason: \"hidden build log\"}]}}")" >/dev/null
}

# Needs a TIPERF_TOKEN with the role admin.
fill_project() {
    given "$functions nights, releases"
    printf 'series,revision,value,unit\nrate,v1,100,ops/s\nrate,v2,101,ops/s\nrate,v3,150,ops/s\n' |
        tiperf import - --project "$project" --branch history >/dev/null 2>&1
    check_in box
    check_in "other box"
    check_in "other box" ', "error": "hidden failure"'
    start_bisection
    scanned
}

# Serves the filled project, which is public, and exports a TIPERF_TOKEN that may do anything.
start_filled_server() {
    launch_server tiperf-server serve --data "$scratch/db"
    export TIPERF_TOKEN
    TIPERF_TOKEN=$(new_token admin --role admin)
    fill_project
    tiperf-server project set "$project" --public --data "$scratch/db"
}

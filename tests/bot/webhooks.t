#!/bin/bash
# Setting up the forge, and the webhooks that are taken and refused.
# shellcheck source=tests/bot/lib.sh
. "$(dirname "$0")/lib.sh"
start_bot --label bug
github_app
cd "$scratch" || exit

github pull "{\"number\": 2, \"labels\": [\"bug\"]}"
jq -r '.[] | .name as $event | .examples | if $event | test("^(pull_request|issue_comment|ping)$") then .[] else .[0] end
       | "\($event) \(tojson)"' "$examples" >all
node - "$secret" >outcomes <<'END'
const { createHmac } = require("node:crypto");
(async () => {
  for (const line of require("node:fs").readFileSync("all", "utf8").trim().split("\n")) {
    const [, event, body] = line.match(/^(\S+) (.*)/s);
    const signature = `sha256=${createHmac("sha256", process.argv[2]).update(body).digest("hex")}`;
    const headers = { "X-GitHub-Event": event, "X-Hub-Signature-256": signature };
    const reply = await fetch(`${process.env.TIPERF_SERVER}/hooks/github`, { method: "POST", headers, body });
    console.log(reply.status, event, (await reply.json()).outcome);
  }
})();
END
is "each of GitHub's examples is taken" "$(grep -c ^200 outcomes)" "$(wc -l <all)"
is "just those of pull requests are noted" "$(grep -c noted outcomes)" "$(grep -c '^pull_request ' all)"
number=2
settle
is "and together they start one job" "$(job_states)" queued

announce opened 1
hook=(/hooks/github --header 'X-GitHub-Event: pull_request' --data-binary @payload)
answers "no signature" 401 "signature is missing" "${hook[@]}"
for wrong in "$(secret=another signature payload)" "$(signature payload | cut -c -63)" ""; do
    answers "a wrong signature" 401 "signature is wrong" "${hook[@]}" --header "X-Hub-Signature-256: sha256=$wrong"
done
contains "Gitea's headers" "$(call /hooks/github --data-binary @payload --header 'X-Gitea-Event: pull_request' \
    --header "X-Gitea-Signature: $(signature payload)")" noted
jq -j '"payload=\(tojson | @uri)"' payload >form
deliver pull_request form
contains "a form, which is GitHub's default" "$(<outcome)" noted
jq '.repository.full_name = "some/other"' payload >other
deliver pull_request other
contains "another repository" "$(<outcome)" "no project with this secret"
deliver pull_request "$root/README.md"
contains "a body that is not JSON" "$(<outcome)" "JSON as its body"

settle
github fault '{"on": "GET .*/pulls/2", "delay": 2}'
deliver pull_request
deliver pull_request
is "the reply does not wait for the forge" "$(<outcome)$(is_idle || echo ' busy')" '{"outcome":"noted"} busy'

run forge set --app-id 42 --app-key-file app.pem
contains "forge set signs in as an App" "$out" "as tiperf[bot]"
says writer '@tiperf run'
measure 200
is "which writes the comment" "$(github_state '.comments[0].user')" "tiperf[bot]"
run forge show
is "forge show keeps the other settings, and shows no secret" "$(xargs <<<"$out")" \
    "repository Codertocat/Hello-World url $github_url app-id 42 label bug runner master on box (default)"

refuses "a wrong token" 3 "check the token" forge set --token-file <(echo wrong)
refuses "a token in place of its file" 2 "give a file's name" forge set --token-file ghp_hunter2
lacks "is not repeated" "$err" hunter2
refuses "a short secret" 2 "16 characters" forge set --secret-file <(echo short)
refuses "an endless file" 2 "at most" forge set --secret-file /dev/zero
refuses "another repository" 2 "forge remove" forge set --repository some/other
contains "none of which changes anything" "$(forge show)" app-id
run forge set --token-file <(printf '\xef\xbb\xbfuser-token\r\n') --label ''
is "a token as Notepad saves it, and a cleared label" "$status $(forge show | grep -c 'label\|app-id')" "0 0"
is "a private project's pull requests need a token" "$(TIPERF_TOKEN='' status_of "pulls?project=$project")" 401

says writer '@tiperf run'
settle
forge remove
is "forge remove cancels the jobs" "$(claim)" null
deliver issue_comment
contains "and forgets the secret" "$(<outcome)" "signature is wrong"
refuses "a project without a forge" 2 "has no forge" forge show

github_agrees
finish

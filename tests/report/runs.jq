# Saved comparisons with known answers.

def subject($digit; $summary):
  ($digit * 40) as $commit |
  {name: "git:.#\($commit)", source: "git:/builds/agent#\($commit)", build: "jdk", jdk: "temurin:21.0.5+11",
   agent: "libagent.so=cpu", build_command: "make -j2", arguments: ["-Xmx1g", "-Dapi.token=hunter2"],
   revision: {name: $commit, commit: $commit, summary: $summary}};

# $costs holds [size, base, head] for each step of the ladder. Forks differ by $noise.
def workload($name; $costs; $noise):
  {name: $name, definition: "first", axis: "methods",
   rows: (($costs | map({size: .[0], metric: "time", threshold: 1.05, stopped: "decided"})) +
          [select($costs | length > 1) | {metric: "growth", threshold: 1.5, stopped: "decided"}]),
   forks: [range(8) as $block | range(2) as $side | {
     subject: $side, block: $block, outcome: "ok",
     measurements: $costs | map({size: .[0], metric: "time",
       samples: [.[$side + 1] * (1 + (($block + $side + .[0]) % 3 - 1) * $noise)]})}]};

def steady($name): workload($name; [[100, 50, 50]]; 0.002);
def slower($name): workload($name; [[100, 50, 60]]; 0.002);
def faster($name): workload($name; [[100, 50, 20]]; 0.002);
def noisy($name): workload($name; [[100, 50, 51]]; 0.2);
def rate($name; $head): workload($name; [[100, 50, $head]]; 0.002) + {unit: "ops/s", higher_is_better: true};

def ending($name; $outcome; $reason):
  steady($name) | .rows[0].stopped = "outcome" |
  (.forks[] | select(.subject == 1)) += {outcome: $outcome, reason: $reason, measurements: []};

def steeper($name; $function):
  workload($name; [[100, 25, 100], [1000, 25, 1000], [10000, 25, 10000]]; 0.002) |
  .profile = {size: 10000,
    base: {samples: 2000, stacks: [{frames: "main;lookup", cost: 25}]},
    head: {samples: 2000, stacks: [{frames: "main;lookup", cost: 25}, {frames: "main;\($function)", cost: 9975}]}};

def run($number; $label_text; $workloads):
  {format: 1, id: "00000000-0000-4000-8000-\("000000000000\($number)"[-12:])",
   started: "2026-01-02T03:04:05Z", seconds: 12.5, project: "default", branch: "main", machine: "box",
   configuration: $label_text, host: {name: "host", kernel: "6.1"}, paired: true, false_alarm_rate: 0.01,
   family: 10, subjects: [subject("a"; "Release 1.2"), subject("b"; "Keep methods in a list (#12)")],
   workloads: $workloads};

def clean: run(1; "default"; [steady("get-time"), steady("get-phase")]);
def regressed: run(2; "default"; [steady("get-time"), slower("get-name"), faster("set-tag"), noisy("raw-monitor"),
                                  steeper("get-class"; "List<Method*>::find")]);
def incomplete: run(3; "default"; [steady("get-time"), noisy("raw-monitor"),
  ending("get-stack"; "failed"; "the JVM crashed in walk_frames"), ending("get-module"; "unsupported"; "no capability")]);
def undecided: run(4; "default"; [noisy("raw-monitor")]);
def unbuilt: {configuration: "JDK 21", commit: ("b" * 40),
  error: "the build failed with exit status 2\nagent.c:3:1: error: unknown type name\n/integrate\nmake: *** Error 1"};

import type { Builtin, Builtins } from "../builtin.ts";
import { unsupported } from "./check.ts";
import { writes } from "./define.ts";

const FEATURES: Record<string, string> = {
  "streams and files": `open/3 open/4 close/1 close/2 read/1 read/2 read_term/2 read_term/3 get_char/1 get_char/2
    get_code/1 get_code/2 get_byte/2 put_byte/2 peek_char/1 peek_char/2 get/1 get0/1 get_single_char/1 see/1 seen/0
    tell/1 told/0 set_input/1 set_output/1 current_input/1 at_end_of_stream/0 at_end_of_stream/1 stream_property/2
    read_line_to_string/2 read_line_to_codes/2 read_string/3 read_file_to_string/3 read_file_to_terms/3
    phrase_from_file/2 csv_read_file/2 csv_read_file/3 exists_file/1 delete_file/1 directory_files/2`,
  "loads outside a directive": "consult/1 ensure_loaded/1 load_files/2",
  processes: "shell/1 shell/2 process_create/3 getenv/2 setenv/2 sleep/1",
  threads: `thread_create/2 thread_create/3 thread_join/1 thread_join/2 thread_self/1 thread_send_message/2
    thread_get_message/1 thread_get_message/2 message_queue_create/1 mutex_create/1 with_mutex/2 concurrent/3
    concurrent_maplist/2 concurrent_maplist/3 concurrent_forall/2 first_solution/3 engine_create/3`,
  constraints: `#=/2 #\\=/2 #</2 #>/2 #=</2 #>=/2 ins/2 label/1 labeling/2 all_different/1 all_distinct/1 {}/1
    freeze/2 frozen/2 when/2 put_attr/3 get_attr/3`,
  "destructive changes to terms": "setarg/3 nb_setarg/3",
  "clause references": "assert/2 asserta/2 assertz/2 clause/3",
  "limits on depth": "call_with_depth_limit/3",
  "delimited continuations": "reset/3 shift/1",
};

/** Predicates that are left out, and say so when called. */
export const outOfScope: Builtins = Object.fromEntries(
  Object.entries(FEATURES).flatMap(([feature, indicators]) => {
    const refusal = writes([], () => {
      throw unsupported(feature);
    });
    return indicators.split(/\s+/).map((key): [string, Builtin] => [key, { ...refusal, throws: true }]);
  }),
);

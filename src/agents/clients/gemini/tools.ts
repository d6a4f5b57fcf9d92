import { linesBetween, linesUpTo, reader, shell, writer, type Tools } from '../../../core/clients/tools';

export const TOOLS: Tools = {
  read_file: reader(['file_path', 'absolute_path'], (input) =>
    Math.min(linesUpTo(input.limit), linesBetween(input.start_line, input.end_line)),
  ),
  read_many_files: reader(['include', 'paths']),
  write_file: writer(['file_path']),
  replace: writer(['file_path'], ['old_string', 'new_string']),
  run_shell_command: shell('dir_path'),
};

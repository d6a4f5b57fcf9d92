import { reader, shell, writer, type Tools } from '../../../core/clients/tools';

export const TOOLS: Tools = {
  read_file: reader(['file_path']),
  write_file: writer(['file_path']),
  edit: writer(['file_path'], ['old_string', 'new_string']),
  notebook_edit: writer(['notebook_path']),
  run_shell_command: shell('directory'),
};

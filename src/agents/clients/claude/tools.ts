import { reader, shell, writer, type Tools } from '../../../core/clients/tools';

export const TOOLS: Tools = {
  Read: reader(['file_path']),
  Write: writer(['file_path']),
  Edit: writer(['file_path'], ['old_string', 'new_string']),
  MultiEdit: writer(['file_path']),
  NotebookEdit: writer(['notebook_path']),
  Bash: shell(),
  PowerShell: shell(),
};

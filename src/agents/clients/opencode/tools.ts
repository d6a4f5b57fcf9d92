import { patcher, reader, shell, writer, type Tools } from '../../../core/clients/tools';

export const TOOLS: Tools = {
  read: reader(['filePath']),
  write: writer(['filePath']),
  edit: writer(['filePath'], ['oldString', 'newString']),
  multiedit: writer(['filePath']),
  apply_patch: patcher(['patchText']),
  bash: shell('workdir'),
};

/** One call of the launcher's hook mode, for each way in which a client may run it. */
export interface HookLines {
  /** For a client that takes one line for each shell. */
  posix: string;
  powershell: string;
  /** For sh and PowerShell alike. */
  portable: string;
  /** The same, where PowerShell's line may stand after a pipe that brings the input. */
  piped: string;
  /** For cmd too, where the hook starts in the home folder. */
  anyShell: string;
}

/** The names of archive files, which the ledger and the memory must both recognise. */
export const FROZEN_VOLUME_NAME =
  /ARCHIVE-(?:(\d{1,4})-H-(\d{4,})[~～_-]H-(\d{4,})|\d{4}-?Q[1-4](?:-\d+)?)\.md/i;
export const FREE_FORM_ARCHIVE_NAME = /^HANDOFF[_-]ARCHIVE\.md$/i;

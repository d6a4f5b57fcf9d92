import { CONFIG_FILE } from '../base/config';
import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { initLedger, type InitRequest, type Started } from '../ledger/init';
import { ledgerLayout } from '../ledger/layout';
import { exists } from '../store/read';
import { saveConfig } from '../store/save-config';
import { locateLedger } from '../tracks/locate';
import { trackSettings } from '../tracks/opt-in';
import { writeOnTrack } from '../tracks/write';
import { settingsFor, type Adoption } from './adopt';
import { onDefault } from './ledgers';
import { inheritedGoal } from './write-handoff';

/** On a track's branch it starts that track: two branches that each started the project's own ledger would conflict. */
export async function startLedger(
  project: Context,
  request: InitRequest & Adoption,
  withTracks: boolean,
  track?: string,
): Promise<Started> {
  const adopted = settingsFor(project, request);
  const settings = { ...adopted, ...(withTracks && (await trackSettings(project))) };
  // Naming another file is no reason to start a ledger, or a track.
  const namesOnly =
    Object.keys(adopted).length > 0 &&
    !withTracks &&
    request.folder === undefined &&
    (!adopted.handoffFile || project.place !== undefined);
  const context = withTracks
    ? await locateLedger({ ...project, config: { ...project.config, ...settings } }, track)
    : project;
  const { handoff } = ledgerLayout(onDefault(context));
  if (!namesOnly && (!withTracks || track !== undefined || !context.place || !exists(handoff)))
    return writeOnTrack(context, () =>
      initLedger(context, { ...request, settings, goal: inheritedGoal(context) }),
    );
  // Opting in from a branch: its track waits for the first update or close.
  const changes = { ...settings, ...(request.language && { language: request.language }) };
  const isChanged = Object.keys(changes).length > 0;
  if (isChanged) await saveConfig(context.root, changes);
  return {
    path: displayPath(context.root, handoff),
    anchor: null,
    found: null,
    created: [],
    changed: isChanged ? [CONFIG_FILE] : [],
  };
}

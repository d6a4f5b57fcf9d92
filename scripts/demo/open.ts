// Opens a real editor on a copy of the demo project. Its home is a scratch folder, so no real agent is affected.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { startCodeServer } from '../../test/support/editor/code-server';
import { findEditor, isCodeServer } from '../../test/support/editor/locate';
import { Profile } from '../../test/support/editor/profile';
import { addBoardProjects } from './board';
import { createDemo } from './project';

async function main() {
  const profile = new Profile(await findEditor(), await createDemo());
  await addBoardProjects(profile.sandbox);
  const { root } = profile.sandbox;
  profile.configure({ 'git.enabled': true, 'security.workspace.trust.enabled': false });
  profile.install();
  if (!isCodeServer(profile.editor)) {
    console.log('The demo is deleted when you close the editor.');
    spawnSync(profile.editor, [root, ...profile.arguments], { env: profile.env, stdio: 'ignore' });
    return;
  }
  const password = randomBytes(12).toString('base64url');
  const server = await startCodeServer(profile, ['--disable-workspace-trust'], password);
  console.log(`\nOpen      ${server.urlOf(root)}\nPassword  ${password}\n`);
  console.log('Click Handoff in the activity bar. Ctrl+C stops the editor and deletes the demo.');
}

void main();

import assert from 'node:assert/strict';
import { relative } from 'node:path';
import fc from 'fast-check';
import { shellAccesses } from '../../src/core/shell/shell-access';
import { runHook, setUpProject } from '../support/hooks';
import { Sandbox } from '../support/sandbox';

const lines = ({ raw }: TemplateStringsArray) =>
  raw[0]
    .trim()
    .split('\n')
    .map((line) => line.trim());

const CHANGES = {
  'deleting and emptying': lines`
    del ARCHIVE.md
    DEL /F /Q .\ARCHIVE.md
    del/f/q ARCHIVE.md
    @erase "ARCHIVE.md"
    del *.*
    del archive*
    rd ARCHIVE.md
    ri -fo ARCHIVE.md
    rm.exe -f docs\..\ARCHIVE.md
    Remove-Item -Force -LiteralPath '.\ARCHIVE.md' -ErrorAction SilentlyContinue
    Remove-Item -Path:ARCHIVE.md -Confirm:$false
    Remove-Item a.md,ARCHIVE.md
    Remove-Item -Path 'a.md' , "ARCHIVE.md"
    rm a.md, ARCHIVE.md
    Remove-Item @('a.md', 'ARCHIVE.md')
    Remove-Item * -Include *.md
    Microsoft.PowerShell.Management\Remove-Item ARCHIVE.md
    Clear-Content ARCHIVE.md
    clc -Path ARCHIVE.md`,
  overwriting: lines`
    Set-Content ARCHIVE.md x
    sc -Value 'x,' ARCHIVE.md
    Set-Content -Value (Get-Content a.md) -Encoding utf8 -Path ARCHIVE.md
    (Get-Content ARCHIVE.md) -replace 'a','b' | Set-Content ARCHIVE.md
    'x' | Out-File -Encoding utf8 -FilePath ARCHIVE.md
    'x' | Out-File ARCHIVE.md -Append:$false
    ls | Tee-Object -FilePath ARCHIVE.md
    New-Item ARCHIVE.md -Force
    ni -ItemType File -Path . -Name ARCHIVE.md -Force
    type nul > .\ARCHIVE.md
    Get-Date *> ARCHIVE.md
    echo x >| ARCHIVE.md
    { echo a; echo b; } &> ARCHIVE.md`,
  'moving and renaming': lines`
    move ARCHIVE.md docs
    move /y a.md ARCHIVE.md
    mi docs\ARCHIVE.md
    Move-Item -Destination old.md -Path ARCHIVE.md
    mv -Dest ARCHIVE.md a.md -Force
    ren ARCHIVE.md old.md
    rni -NewName old.md ARCHIVE.md
    Rename-Item -Path a.md ARCHIVE.md`,
  'copying onto it': lines`
    copy /y a.md ARCHIVE.md
    copy nul ARCHIVE.md
    copy docs\ARCHIVE.md
    cpi -Destination ARCHIVE.md -Path a.md
    Copy-Item -Path a.md ARCHIVE.md
    Copy-Item a.md,docs\ARCHIVE.md .\ -Force
    cp docs/*.md .
    cp -t . docs/ARCHIVE.md
    XCOPY.EXE docs\ARCHIVE.md . /Y
    robocopy docs . ARCHIVE.md /njh`,
  'another folder': lines`
    Set-Location docs; del ..\ARCHIVE.md
    sl -Path docs; ri ../ARCHIVE.md
    cd /d docs && del ..\ARCHIVE.md
    cd docs\; rm ..\ARCHIVE.md
    Push-Location docs; Pop-Location; del ARCHIVE.md`,
  'another shell': lines`
    cmd /c del ARCHIVE.md
    cmd.exe /d /s /C "cd docs & del ..\ARCHIVE.md"
    cmd //c "if exist ARCHIVE.md del ARCHIVE.md"
    powershell -NoProfile -ExecutionPolicy Bypass -Command "Remove-Item 'ARCHIVE.md'"
    powershell -ep Bypass del ARCHIVE.md
    pwsh -c "& { ri ARCHIVE.md }"
    & 'C:\Program Files\PowerShell\7\pwsh.exe' -c ri ARCHIVE.md
    bash -e -c 'sudo rm ARCHIVE.md'`,
  'a pipe of items': lines`
    Get-Item ARCHIVE.md | Remove-Item
    gci -Filter *.md | ri -Force
    ls ARCHIVE* | rm
    gi ARCHIVE.md | Rename-Item -NewName old.md
    gi a.md | Copy-Item -Destination ARCHIVE.md`,
  'blocks and odd syntax': [
    ...lines`
      if (Test-Path ARCHIVE.md) { Remove-Item ARCHIVE.md } else { 'none' }
      try { rm ARCHIVE.md } catch {}
      1..2 | %{rm ARCHIVE.md}
      $null = New-Item ARCHIVE.md -Force
      copy a.md "docs\"; del ARCHIVE.md
      for f in a; do if true; then rm ARCHIVE.md; fi; done
      echo "$(rm ARCHIVE.md)"
      \rm ARCHIVE.md`,
    'echo ${} ${a b}; rm ARCHIVE.md',
    "ls # it's\r\nrm ARCHIVE.md\r\n",
    "rm ARCHIVE.md\necho 'open",
    'Remove-Item `\n  ARCHIVE.md',
    'Write-Host "a`n`"b"; del ARCHIVE.md',
    "@'\nit's\n'@ | Set-Content ARCHIVE.md",
    "cat > a.md <<'E'\nit's (\nE\nrm ARCHIVE.md",
  ],
};

const APPENDS = lines`
  Add-Content ARCHIVE.md x
  ac -Value x -Path .\ARCHIVE.md
  Get-Content a.md | Out-File -Append ARCHIVE.md
  'x' | Tee-Object ARCHIVE.md -Append
  'x' | tee -Append -FilePath ARCHIVE.md
  type a.md >> ARCHIVE.md
  ls 2>> ARCHIVE.md
  copy /b ARCHIVE.md+a.md ARCHIVE.md
  New-Item ARCHIVE.md`;

const READS = lines`
  type .\ARCHIVE.md
  Get-Content -Raw -Encoding utf8 -Path ARCHIVE.md
  gc ARCHIVE.md -Tail 5000 | Out-String
  (Get-Content ARCHIVE.md)
  if (Test-Path a.md) { gc ARCHIVE.md }
  gi ARCHIVE.md | gc
  cmd /c type ARCHIVE.md
  echo $(cat ARCHIVE.md)
  head -400 a.md; head -n 401 ARCHIVE*`;

const HARMLESS = [
  ...lines`
    copy ARCHIVE.md b.md
    Copy-Item -Destination b.md -Path ARCHIVE.md
    Copy-Item -Destination docs ARCHIVE.md
    cp -t docs a.md ARCHIVE.md
    xcopy ARCHIVE.md docs\ /y
    robocopy . docs ARCHIVE.md
    gi ARCHIVE.md | Copy-Item -Destination b.md
    gi ARCHIVE.md | Set-Content b.md
    Set-Content b.md ARCHIVE.md
    Set-Content -Value ARCHIVE.md -Path b.md
    Set-Content -Path b.md ARCHIVE.md
    New-Item b.md -Value ARCHIVE.md -Force
    ren docs\b.md ARCHIVE.md
    del docs\ARCHIVE.md
    Set-Location docs; del ARCHIVE.md
    del 'a,ARCHIVE.md'
    Remove-Item ARCHIVE.md -WhatIf
    Remove-Item *.md -Exclude ARCHIVE*
    Remove-Item * -Filter *.tmp
    gci . *.tmp | ri
    gci *.md | Where-Object Name -ne ARCHIVE.md | ri
    rm b.md *> $null
    sc.exe query ARCHIVE.md
    Write-Host "del ARCHIVE.md; ri ARCHIVE.md"
    git commit -m 'Stop (del ARCHIVE.md)'; del b.md
    del b.md # ; del ARCHIVE.md
    Get-Content ARCHIVE.md -Tail 20
    gc ARCHIVE.md | select -First 5
    (Get-Content ARCHIVE.md).Count
    $text = Get-Content ARCHIVE.md
    text=$(cat ARCHIVE.md)
    { cat ARCHIVE.md; } > b.md
    cmd /c type ARCHIVE.md | findstr tide`,
  "@'\nit's\ndel ARCHIVE.md\nit's\n'@ | git commit -F -",
  'Set-Content b.md @"\nsay "\ndel ARCHIVE.md\n"@',
  '<#\ndel ARCHIVE.md\n#>\ndel b.md',
  "git commit -m \"$(cat <<'E'\nit's\ndel ARCHIVE.md\nE\n)\"",
  `cat > b.md <<'E'\nit's\nrm ARCHIVE.md\n${'x'.repeat(200_000)}\nE`,
  `python -c "\nrm ARCHIVE.md\n${'x'.repeat(200_000)}"`,
];

describe('what a shell line does to files', () => {
  const box = new Sandbox({ 'ARCHIVE.md': 'x', 'a.md': 'x', 'docs/ARCHIVE.md': 'x' });
  const effects = (line: string) =>
    shellAccesses(line, box.root).map(({ kind, path }) => `${kind} ${relative(box.root, path)}`);
  const onArchive = (line: string) =>
    [...new Set(effects(line))].filter((each) => /^(?!mention)\w+ ARCHIVE\.md$/.test(each)).join();
  const assertAll = (all: string[], expected: string) =>
    assert.deepEqual(
      all.filter((line) => onArchive(line) !== expected).map((line) => [line.slice(0, 99), onArchive(line)]),
      [],
    );

  for (const [kind, all] of Object.entries(CHANGES))
    it(`sees a change through ${kind}`, () => assertAll(all, 'change ARCHIVE.md'));
  it('tells appending from that', () => assertAll(APPENDS, 'append ARCHIVE.md'));
  it('sees a whole read', () => assertAll(READS, 'read ARCHIVE.md'));
  it('lets copies, mentions, parts and other files be', () => assertAll(HARMLESS, ''));

  it('takes no switch, value or null device for a file', () => {
    assert.deepEqual(effects('del /f /q a.md 2>nul'), ['change a.md']);
    assert.deepEqual(effects('Set-Content -Encoding utf8 a.md text > $null'), ['change a.md']);
    assert.deepEqual(effects('New-Item -ItemType Directory -Force docs'), []);
    assert.deepEqual(effects(String.raw`rm my\ notes.txt`), ['change my notes.txt']);
  });

  it('sees a write in a line that names no Markdown file', () => {
    for (const line of [
      'cmd /c "DEL.exe docs"',
      'sed -Ei s/a/b/ docs',
      'x 2>&1 >docs',
      "sh -c '/bin/rm docs'",
    ])
      assert.deepEqual(effects(line), ['change docs'], line);
  });

  it('notes a Markdown file in the words of an unknown program', () => {
    for (const line of ["[IO.File]::WriteAllText('a.md', $x)", String.raw`tool .\a.md`, 'sed -n 1p a.md'])
      assert.deepEqual([...new Set(effects(line))], ['mention a.md'], line);
  });

  it('stops after 200,000 characters and 200 commands', () => {
    assertAll(
      [`${' '.repeat(199_000)}rm ARCHIVE.md`, `${'a;'.repeat(199)}rm ARCHIVE.md`],
      'change ARCHIVE.md',
    );
    assertAll([`${' '.repeat(200_000)}rm ARCHIVE.md`, `${'a;'.repeat(200)}rm ARCHIVE.md`], '');
  });

  it('still sees the first line, whatever follows', () => {
    const pieces = [
      ...['del', 'cmd /c', 'pwsh -c', 'copy', '-Path', 'a*', 'x.md', 'if', '@"\n', "@'\n", '<#', '<<', '$('],
      ...['${', '$((', '@(', ...'(){}[]"\'`\\|&;,>#\n\0 '],
    ];
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...pieces), { maxLength: 30 }),
        fc.constantFrom('', ' '),
        (rest, gap) => effects(`rm ARCHIVE.md\nls ${rest.join(gap)}`).includes('change ARCHIVE.md'),
      ),
      { seed: 1, numRuns: 2000 },
    );
    for (const unit of ['(', '$(', '$((', '{', '"$(', '`', "@'\n", '<#', ',', 'cmd /c ', 'a|', '*'])
      assert.ok(effects(`rm ARCHIVE.md\n${unit.repeat(200_000)}`).includes('change ARCHIVE.md'), unit);
  });

  it('is refused by the built hook, which loads the parser on demand', async () => {
    const project = await setUpProject();
    for (const text of ['# One\n', '# Two\n']) await project.call('close', { text });
    const reason = (command: string) =>
      runHook(project, 'claude', 'PreToolUse', { tool_name: 'Bash', tool_input: { command } }).reply
        ?.hookSpecificOutput.permissionDecisionReason;
    assert.equal(reason('Copy-Item ARCHIVE.md b.md'), undefined);
    assert.match(reason(String.raw`del /q .\ARCHIVE.md`), /never rewritten/);
  });
});

describe('the folder of a command', () => {
  const REMOVED = {
    '(cd src && ls) && rm a.md': 'a.md',
    '(cd src && rm a.md)': 'src/a.md',
    'x=$(cd src && pwd); rm a.md': 'a.md',
    'cd src; (cd .. && ls); rm a.md': 'src/a.md',
    'cd src; (ls; (cd deep; rm a.md))': 'src/deep/a.md',
    '{ cd src; }; rm a.md': 'src/a.md',
    'cd src && ls && cd - && timeout 5 rm a.md': 'a.md',
  };
  it('is what the shell has then, after a subshell or a return', () => {
    const { root } = new Sandbox();
    for (const [line, path] of Object.entries(REMOVED))
      assert.deepEqual(
        shellAccesses(line, root).map((access) => relative(root, access.path)),
        [path],
        line,
      );
  });
});

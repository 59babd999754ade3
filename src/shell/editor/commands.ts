// Taking a draft out of the editor: into play, a share link or a file.
import { packFile } from '../../formats/pack.ts';
import { isLevelJson } from '../../formats/read-level.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { notify } from '../../platform/notices.ts';
import type { Shell } from '../../ui/game-view.ts';
import { launch } from '../launch.ts';
import { downloadLevel } from '../share/level-file.ts';
import type { LevelCheck } from './check-draft.ts';
import type { EditorDocument } from './document.ts';
import { joinPack } from './draft-text.ts';

/** Says why a level keeps the author from what they asked for, and opens it. */
function refuse(doc: EditorDocument, { place, problems }: LevelCheck, verb: string): void {
  const subject = doc.state.pack ? `level ${place}` : 'this';
  doc.select(place - 1);
  notify(`Mend ${subject} before you ${verb}: ${problems[0].message}`);
}

/** Plays on from the open level. While another level of the pack has problems, it plays this one alone. */
export async function playDraft(doc: EditorDocument, shell: Shell): Promise<void> {
  const checks = await doc.checkAll();
  const open = checks[doc.state.index];
  if (!open.playable) return refuse(doc, open, 'play');
  const broken = checks.find(({ playable }) => !playable);
  const levels = (broken ? [open] : checks).map(({ file }) => file!);
  await launch(shell, { levels, level: broken ? 1 : open.place }, { name: 'editor', shell });
  if (broken) notify(`Playing this level alone, as level ${broken.place} has problems.`);
}

/** What a share link would hold: the level or the whole pack. Nothing if a level cannot be played. */
export async function fileToShare(doc: EditorDocument): Promise<LevelFile | undefined> {
  const { pack } = doc.state;
  const checks = await doc.checkAll();
  const broken = checks.find(({ playable }) => !playable);
  if (broken) {
    refuse(doc, broken, 'share');
    return undefined;
  }
  const levels = checks.map(({ file }) => file!);
  return pack ? packFile({ ...pack, levels }) : levels[0];
}

/** Saves the text as it stands. A pack holds only JSON, so a level that was typed as a grid is converted. */
export async function downloadDraft(doc: EditorDocument): Promise<void> {
  const { state, name } = doc;
  if (!state.pack) return downloadLevel(name, doc.text);
  const levels = (await doc.checkAll()).map(({ file }, index) => {
    const text = state.levels[index];
    return file && !isLevelJson(text) ? writeLevel(file) : text;
  });
  downloadLevel(name, joinPack({ ...state, levels }));
}

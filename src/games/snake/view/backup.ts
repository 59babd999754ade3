// Snake's backup file, out of the page and into it.
import { rethrowInFile, refuse } from '../../../formats/errors.ts';
import { decodeText } from '../../../formats/text.ts';
import type { LevelFile } from '../../../kernel/game.ts';
import { checkLevels } from '../../../kernel/level.ts';
import { messageOf } from '../../../kernel/problems.ts';
import { bytesOf, download, pickFile } from '../../../platform/files.ts';
import { notify } from '../../../platform/notices.ts';
import type { Shell, SavedGame } from '../../../ui/game-view.ts';
import { readBackup } from '../rules/backup/read.ts';
import { writeBackup } from '../rules/backup/write.ts';
import { snake } from '../rules/game.ts';
import type { SnakeWorld } from '../rules/world.ts';

const NO_BACKUP =
  'this is not a Snake backup, whose third line is the body, as in [(1, 2), (1, 1)]';

/** Throws an InputError with the file, the line and the cause. */
async function levelIn(file: File): Promise<LevelFile> {
  try {
    const text = await decodeText(await bytesOf(file));
    const level = readBackup(text) ?? refuse(NO_BACKUP, { line: 3 });
    checkLevels(snake, [level]);
    return level;
  } catch (error) {
    return rethrowInFile(file.name, error);
  }
}

/** The notice stays until it is dismissed. */
function showError(error: unknown): void {
  notify(messageOf(error), 'error');
}

/** Asks for a file and plays it, unranked. No save is touched. */
export async function loadBackup(shell: Shell): Promise<void> {
  const file = await pickFile();
  const level = file && (await levelIn(file).catch(showError));
  if (level) shell.start({ mode: 'custom', levels: [level], assists: ['imported'] });
}

/** A save that cannot be read gives a notice. */
export async function downloadBackup(shell: Shell, save: SavedGame): Promise<void> {
  const run = await shell.read(save).catch(showError);
  if (run) download('snake-backup.txt', writeBackup(run.world as SnakeWorld));
}

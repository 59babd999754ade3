// Fails if the built site uses a feature that one of the oldest browsers lacks.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { tooNew } from './too-new.ts';

const SITE = process.argv[2] ?? 'dist/site';

/** Features that the site can do without, by the reason. Add one only after reading each use of it. */
const OPTIONAL = {
  'is tested for before it is used': `Error.captureStackTrace .captureStackTrace() .moveBefore()
    requestIdleCallback Symbol.dispose .toBase64() navigator.keyboard .getLayoutMap()
    navigator.audioSession`,
  'is in a part of Three.js that the games never reach': `XRWebGLBinding XRWebGLBinding.prototype
    XRWebGLLayer .getJointPose() .getPose() .makeXRCompatible() .createProjectionLayer()
    .updateRenderState() .requestReferenceSpace() .getViewerPose() .getViewSubImage()
    .getDepthInformation() .getCameraImage() .renderStart() .multiDrawArraysWEBGL()
    .multiDrawElementsWEBGL() .clipControlEXT() .requestPaint() .getElementImageDefaultSize()
    .texElementSubImage2D()`,
  'is used by file-type only when it is given a signal': 'AbortSignal.any',
  'only polishes the look': 'css:resize css:scrollbar-color css:scrollbar-width css:text-wrap',
  'gets a prefixed twin from the build': 'css:user-select',
};

const excused = new Set(Object.values(OPTIONAL).flatMap((names) => names.split(/\s+/)));

/** The text of each of the site's files with that ending. */
function sources(ending: string): string[] {
  const names = readdirSync(SITE, { recursive: true, encoding: 'utf8' });
  const wanted = names.filter((name) => name.endsWith(ending));
  return wanted.map((name) => readFileSync(path.join(SITE, name), 'utf8'));
}

for (const [feature, browsers] of tooNew(sources('.js'), sources('.css'))) {
  if (excused.has(feature)) continue;
  console.error(`${SITE} uses ${feature}, which is missing from ${browsers.join(', ')}`);
  process.exitCode = 1;
}

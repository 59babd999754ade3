// The dialog in which the player gives the hero a face, from a file or the camera.
import type { JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../kernel/problems.ts';
import { pickFile } from '../../../../platform/files.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Menu } from '../../../../ui/menu.tsx';
import { openWebcam } from './webcam.ts';
import { photo, photoFromFile, photoFromVideo } from './photo.ts';
import { Figure } from '../pictures.tsx';

/** Ends a step of the dialog, with words to show if it went wrong. */
type Done = (fault?: string) => void;

/** A ref for a video that shows the camera for as long as it is mounted. */
function useCamera(onDone: Done): RefObject<HTMLVideoElement | null> {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    const lifetime = new AbortController();
    openWebcam(video.current!, lifetime.signal).catch((error) => onDone(messageOf(error)));
    return () => lifetime.abort();
  }, []);
  return video;
}

/** The camera's picture, and the button that takes it. */
function CameraStep({ onDone }: { onDone: Done }): JSX.Element {
  const video = useCamera(onDone);
  /** Keeps the picture, once there is one. */
  const take = (): void => {
    if (!video.current?.videoWidth) return;
    photoFromVideo(video.current);
    onDone();
  };
  const entries = [
    { label: 'Take the photo', action: take },
    { label: 'Cancel', action: () => onDone() },
  ];
  return (
    <div class="duel-photo">
      <video ref={video} autoplay muted playsInline aria-label="The camera's picture" />
      <Menu entries={entries} />
    </div>
  );
}

/** Cancelling the file picker changes nothing. */
async function chooseFile(onDone: Done): Promise<void> {
  const file = await pickFile('image/*');
  if (!file) return;
  onDone(await photoFromFile(file).then(() => undefined, messageOf));
}

/** The hero as it looks now, and the ways to change that. */
function ChoiceStep({ onCamera, onDone }: { onCamera(): void; onDone: Done }): JSX.Element {
  const entries = [
    { label: 'Choose a file', action: () => void chooseFile(onDone) },
    { label: 'Use the camera', action: onCamera },
    { label: 'Remove the photo', action: () => void photo.set(''), disabled: !photo.value },
  ];
  return (
    <div class="duel-photo">
      <Figure name="hero" mood="winning" photo={photo.value} />
      <Menu entries={entries} />
    </div>
  );
}

/** Switches between the choice of source and the camera. */
export function PhotoDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [step, setStep] = useState<{ camera?: boolean; fault?: string }>({});
  /** Goes back to the choice. */
  const done: Done = (fault) => setStep({ fault });
  return (
    <Dialog title="Your photo" onClose={onClose}>
      {step.camera ? (
        <CameraStep onDone={done} />
      ) : (
        <ChoiceStep onCamera={() => setStep({ camera: true })} onDone={done} />
      )}
      {step.fault && (
        <p role="alert" class="nes-text is-error">
          {step.fault}
        </p>
      )}
      <small>The photo stays on this device. It is in no recording, link or score.</small>
    </Dialog>
  );
}

import { FileUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { importFile, isDocument } from '../exchange/store';
import { Empty } from '../ui/Notice';
import { droppedFiles } from './files';
import { IngestDialog } from './IngestDialog';
import { startIngest, useIngest } from './store';
import './ingest.css';

/** Takes files that are dropped anywhere on the window. */
export function DropZone() {
  const batch = useIngest((ingest) => ingest.batch);
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    // Each element that is crossed is entered before the last is left.
    let depth = 0;
    const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', then: (files: DataTransfer) => void) =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          event.stopPropagation();
          then(event.dataTransfer);
          setHovering(depth > 0);
        },
        { capture: true, signal: listening.signal },
      );
    on('dragenter', () => depth++);
    on('dragover', (files) => (files.dropEffect = 'copy'));
    on('dragleave', () => (depth = Math.max(0, depth - 1)));
    on('drop', (files) => {
      depth = 0;
      const [first, second] = files.files;
      void (first && !second && isDocument(first.name)
        ? importFile(first)
        : startIngest(droppedFiles(files)));
    });
    return () => listening.abort();
  }, []);

  return (
    <>
      {hovering && (
        <div className="drop-zone">
          <Empty icon={FileUp} title="Drop to read the reports">
            <p>Manifests and test reports from CI, or a zip or a folder of them. You review them first.</p>
            <p>A contract or a file of requirements goes to the import.</p>
          </Empty>
        </div>
      )}
      {batch && <IngestDialog key={batch} />}
    </>
  );
}

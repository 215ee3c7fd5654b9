import type { ComponentChildren, JSX } from "preact";

interface Props {
  label: string;
  multiple?: boolean;
  /** Says what may be dropped. */
  children: ComponentChildren;
  onFiles(files: File[]): void;
}

/** A place to drop files on, or to choose them. */
export function FileDrop({ label, multiple = false, children, onFiles }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the input inside it serves the keyboard
    <div
      class="drop"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        onFiles([...(event.dataTransfer?.files ?? [])]);
      }}
    >
      <p>{children}</p>
      <input
        type="file"
        aria-label={label}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // Otherwise choosing the same file again, once it is mended, would be no change.
          currentTarget.value = "";
        }}
      />
    </div>
  );
}

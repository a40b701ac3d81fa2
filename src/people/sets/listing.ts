/** What `zihin --pictures` serves at `pictures.json`. Each picture is at `pictures/<name>`, subfolders included. */
export type FolderListing = {
  name: string;
  files: { name: string; size: number; modified: number }[];
  /** When the command was run. */
  startedAt: number;
};

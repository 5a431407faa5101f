/** An entry of `requirements` in tracebench.yaml. */
export interface IdSetting {
  /** Globs, from the workspace. */
  files: string[];
  /** Such as `REQ-#`. */
  ids: string[];
}

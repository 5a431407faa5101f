import { projectStore } from '../state/projectStore';

/** What has been typed and not saved, by form and field, so that looking elsewhere loses nothing. */
const useEdits = projectStore<Record<string, Record<string, string> | undefined>>({});

export function useFormEdits(form: string) {
  const edits = useEdits((all) => all[form]);
  return {
    edits: (edits ?? {}) as Partial<Record<string, string>>,
    set: (field: string) => (value: string) => useEdits.setState({ [form]: { ...edits, [field]: value } }),
    clear: () => useEdits.setState({ [form]: undefined }),
  };
}

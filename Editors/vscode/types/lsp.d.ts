/** The parts of the Language Server Protocol that carve sends. */
declare namespace Lsp {
  interface Message {
    id?: number;
    method?: string;
    params?: unknown;
    result?: unknown;
    error?: { code: number; message: string };
  }
  interface Position {
    line: number;
    character: number;
  }
  interface Range {
    start: Position;
    end: Position;
  }
  interface Diagnostic {
    range: Range;
    severity: number;
    code: string;
    message: string;
    relatedInformation?: { location: { uri: string; range: Range }; message: string }[];
  }
  interface WorkspaceEdit {
    documentChanges: (
      | { kind: 'create'; uri: string }
      | { textDocument: { uri: string; version: number | null }; edits: { range: Range; newText: string }[] }
    )[];
  }
  interface Hover {
    contents: { value: string };
    range: Range;
  }
  interface CodeLens {
    range: Range;
    command: { title: string; command: string; arguments: unknown[] };
  }
  interface Progress {
    title?: string;
    cancellable?: boolean;
    message?: string;
    percentage?: number;
  }
  interface ActionData {
    name?: string;
    members?: string[];
  }
  interface Blocker {
    member: string;
    cause: string;
    wayOut: string;
  }
  interface Member {
    name: string;
    lines: number;
    blockers: Blocker[];
  }
  interface MemberChoice {
    title: string;
    name: string | null;
    refusal: string | null;
    blockers: Blocker[];
    members: Member[];
    moved?: string[];
    forwarded?: string[];
  }
  interface CodeAction {
    title: string;
    kind: string;
    data?: ActionData;
    command?: { title: string; command: string; arguments: unknown[] };
    diagnostics?: Diagnostic[];
    disabled?: { reason: string };
    edit?: WorkspaceEdit;
  }
}

// What the extension uses of VS Code, since the project takes no packages.

declare module 'vscode' {
  export interface Disposable {
    dispose(): unknown;
  }
  export type Event<Value> = (listener: (value: Value) => unknown) => Disposable;
  export class EventEmitter {
    readonly event: Event<void>;
    fire(): void;
    dispose(): void;
  }
  export interface CancellationToken {
    onCancellationRequested: Event<unknown>;
  }
  export interface ExtensionContext {
    extensionUri: Uri;
    subscriptions: Disposable[];
  }

  export class Uri {
    static parse(text: string): Uri;
    static joinPath(base: Uri, ...parts: string[]): Uri;
    readonly scheme: string;
    readonly path: string;
    readonly fsPath: string;
    with(change: { fragment: string }): Uri;
  }
  export class Range {
    constructor(startLine: number, startCharacter: number, endLine: number, endCharacter: number);
    readonly start: { line: number; character: number };
    readonly end: { line: number; character: number };
  }
  export class Location {
    constructor(uri: Uri, range: Range);
  }
  export interface TextDocument {
    readonly uri: Uri;
    readonly languageId: string;
    readonly version: number;
    readonly isDirty: boolean;
    getText(): string;
  }
  export class WorkspaceEdit {
    createFile(uri: Uri, options: { contents?: Uint8Array }): void;
    replace(uri: Uri, range: Range, text: string): void;
  }

  export class DiagnosticRelatedInformation {
    constructor(location: Location, message: string);
  }
  export class Diagnostic {
    constructor(range: Range, message: string, severity: number);
    message: string;
    source?: string;
    code?: { value: string; target: Uri };
    relatedInformation?: DiagnosticRelatedInformation[];
  }

  export class CancellationTokenSource {
    readonly token: CancellationToken;
  }
  export class CodeActionKind {
    static readonly Empty: CodeActionKind;
    static readonly QuickFix: CodeActionKind;
    static readonly Refactor: CodeActionKind;
    static readonly SourceFixAll: CodeActionKind;
    readonly value: string;
    append(parts: string): CodeActionKind;
  }
  export class CodeAction {
    constructor(title: string, kind: CodeActionKind);
    edit?: WorkspaceEdit;
    diagnostics?: Diagnostic[];
    disabled?: { reason: string };
    command?: { title: string; command: string; arguments: unknown[] };
  }
  export interface CodeActionContext {
    readonly diagnostics: readonly Diagnostic[];
    readonly only: CodeActionKind | undefined;
    readonly triggerKind: number;
  }
  export interface CodeActionProvider {
    provideCodeActions(
      document: TextDocument,
      range: Range,
      context: CodeActionContext,
      token: CancellationToken,
    ): Promise<CodeAction[]>;
    resolveCodeAction(action: CodeAction, token: CancellationToken): Promise<CodeAction>;
  }

  export class MarkdownString {
    constructor(value: string);
  }
  export class Hover {
    constructor(contents: MarkdownString, range: Range);
  }
  export interface HoverProvider {
    provideHover(document: TextDocument, position: Range['start'], token: CancellationToken): Promise<Hover | null>;
  }
  export class CodeLens {
    constructor(range: Range, command: { title: string; command: string; arguments: unknown[] });
  }
  export interface CodeLensProvider {
    onDidChangeCodeLenses: Event<void>;
    provideCodeLenses(document: TextDocument, token: CancellationToken): Promise<CodeLens[]>;
  }
  export interface DocumentFilter {
    scheme: string;
    pattern: string;
  }

  export interface LogOutputChannel extends Disposable {
    info(message: string): void;
    warn(message: string): void;
    error(message: string): void;
    show(): void;
  }
  export interface InputBox extends Disposable {
    title?: string;
    prompt?: string;
    value: string;
    validationMessage?: string;
    busy: boolean;
    ignoreFocusOut: boolean;
    onDidAccept: Event<void>;
    onDidChangeValue: Event<string>;
    onDidHide: Event<void>;
    show(): void;
  }
  export interface QuickPickItem {
    label: string;
    description?: string;
    detail?: string;
  }
  export interface QuickPick extends Disposable {
    title?: string;
    placeholder?: string;
    items: readonly QuickPickItem[];
    selectedItems: readonly QuickPickItem[];
    activeItems: readonly QuickPickItem[];
    canSelectMany: boolean;
    keepScrollPosition?: boolean;
    ignoreFocusOut: boolean;
    onDidAccept: Event<void>;
    onDidChangeSelection: Event<readonly QuickPickItem[]>;
    onDidHide: Event<void>;
    show(): void;
  }
  export enum ProgressLocation {
    Window = 10,
    Notification = 15,
  }
  export interface WorkspaceFolder {
    readonly uri: Uri;
    readonly name: string;
  }

  export namespace commands {
    function executeCommand(command: string, ...args: unknown[]): PromiseLike<unknown>;
    function registerCommand(command: string, callback: (...args: never[]) => unknown): Disposable;
  }
  export namespace languages {
    function createDiagnosticCollection(name: string): Disposable & { set(uri: Uri, diagnostics: Diagnostic[]): void };
    function registerCodeLensProvider(selector: DocumentFilter, provider: CodeLensProvider): Disposable;
    function registerHoverProvider(selector: DocumentFilter, provider: HoverProvider): Disposable;
    function registerCodeActionsProvider(
      selector: DocumentFilter,
      provider: CodeActionProvider,
      metadata: { providedCodeActionKinds: CodeActionKind[] },
    ): Disposable;
  }
  export namespace window {
    function createInputBox(): InputBox;
    function createOutputChannel(name: string, options: { log: true }): LogOutputChannel;
    function createQuickPick(): QuickPick;
    function showErrorMessage(message: string, ...buttons: string[]): PromiseLike<string | undefined>;
    function showTextDocument(uri: Uri, options: { selection: Range }): PromiseLike<unknown>;
    function showQuickPick<Item extends { label: string; detail?: string }>(
      items: Item[],
      options: { title: string },
    ): PromiseLike<Item | undefined>;
    function showWarningMessage(message: string): PromiseLike<unknown>;
    function withProgress(
      options: { location: ProgressLocation; title: string; cancellable?: boolean },
      task: (
        progress: { report(value: { message?: string; increment?: number }): void },
        token: CancellationToken,
      ) => Promise<unknown>,
    ): PromiseLike<unknown>;
  }
  export namespace workspace {
    function applyEdit(edit: WorkspaceEdit, metadata: { isRefactoring: boolean }): PromiseLike<boolean>;
    const isTrusted: boolean;
    const textDocuments: readonly TextDocument[];
    const workspaceFolders: readonly WorkspaceFolder[] | undefined;
    const onDidOpenTextDocument: Event<TextDocument>;
    const onDidCloseTextDocument: Event<TextDocument>;
    const onDidSaveTextDocument: Event<TextDocument>;
    const onDidChangeTextDocument: Event<{
      document: TextDocument;
      contentChanges: readonly { range: Range; text: string }[];
    }>;
    const onDidChangeWorkspaceFolders: Event<Record<'added' | 'removed', readonly WorkspaceFolder[]>>;
    const onDidChangeConfiguration: Event<{ affectsConfiguration(section: string): boolean }>;
    const onDidGrantWorkspaceTrust: Event<void>;
    function createFileSystemWatcher(
      pattern: string,
    ): Disposable & Record<'onDidCreate' | 'onDidChange' | 'onDidDelete', Event<Uri>>;
    function getConfiguration(section: string): {
      get(key: string): unknown;
      inspect(key: string): { globalValue?: unknown; workspaceValue?: unknown } | undefined;
    };
  }
}

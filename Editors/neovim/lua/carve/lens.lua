--- Shows the lens on a massive controller, which Neovim leaves to plugins, and opens the actions from it.
local M = {}

--- Neovim 0.12 follows changes to a buffer itself.
local IS_AUTOMATIC = vim.lsp.codelens.enable ~= nil

---@param client vim.lsp.Client
---@param buffer integer
local function refresh(client, buffer)
  if vim.bo[buffer].filetype ~= 'swift' then return end
  if not IS_AUTOMATIC then
    -- `vim.lsp.codelens.refresh` would ask every server, and drops a request while another is under way.
    client:request('textDocument/codeLens', { textDocument = { uri = vim.uri_from_bufnr(buffer) } }, nil, buffer)
  elseif vim.lsp.codelens.is_enabled({ bufnr = buffer }) then
    -- Neovim 0.12.2 ignores a server's wish for a refresh once the buffer has been edited.
    vim.lsp.codelens.enable(false, { bufnr = buffer })
    vim.lsp.codelens.enable(true, { bufnr = buffer })
  end
end

--- Has carve's lenses shown in every Swift buffer that it attaches to.
function M.watch()
  local events = IS_AUTOMATIC and { 'LspAttach' } or { 'LspAttach', 'BufEnter', 'TextChanged', 'InsertLeave' }
  vim.api.nvim_create_autocmd(events, {
    group = vim.api.nvim_create_augroup('carve.lens', {}),
    callback = function(event)
      local id = event.event == 'LspAttach' and event.data.client_id or nil
      local client = vim.lsp.get_clients({ name = 'carve', bufnr = event.buf, id = id })[1]
      if not client or vim.bo[event.buf].filetype ~= 'swift' then return end
      if IS_AUTOMATIC then
        vim.lsp.codelens.enable(true, { bufnr = event.buf })
      else
        refresh(client, event.buf)
      end
    end,
  })
end

--- Answers `workspace/codeLens/refresh`.
---@param context lsp.HandlerContext
---@return vim.NIL
function M.on_refresh(_, _, context)
  local client = assert(vim.lsp.get_client_by_id(context.client_id), 'carve is not running')
  for buffer in pairs(client.attached_buffers) do
    refresh(client, buffer)
  end
  return vim.NIL
end

--- Runs a lens of the current buffer: puts the cursor on the controller's name and opens the menu.
---@param command lsp.Command
---@param context { client_id: integer }
function M.show_actions(command, context)
  local client = assert(vim.lsp.get_client_by_id(context.client_id), 'carve is not running')
  local position = command.arguments[2] --[[@as lsp.Position]]
  local line = vim.api.nvim_buf_get_lines(0, position.line, position.line + 1, false)[1]
  if not line then return end
  local column = vim.str_byteindex(line, client.offset_encoding, position.character, false)
  vim.api.nvim_win_set_cursor(0, { position.line + 1, column })
  -- Neovim 0.11 erases a lens that it runs.
  if not IS_AUTOMATIC then refresh(client, vim.api.nvim_get_current_buf()) end
  vim.lsp.buf.code_action()
end

return M

--- The configuration that `vim.lsp.enable('carve')` uses.
local M = {}

M.HOW_TO_INSTALL = "Install it with Editors/install from carve's repository; see :help carve-install."

--- The default command. It is a function since Neovim drops a list that names no program without a word.
---@param dispatchers vim.lsp.rpc.Dispatchers
---@return vim.lsp.rpc.PublicClient
local function start(dispatchers) return vim.lsp.rpc.start({ 'carve', 'lsp' }, dispatchers) end

--- The program that the configuration runs, unless the user starts it with a function of their own.
---@return string?
function M.program()
  local cmd = vim.lsp.config.carve.cmd
  if type(cmd) == 'table' then return cmd[1] end
  return cmd == start and 'carve' or nil
end

--- The root by the rules of the command line. `root_markers` cannot match the end of a name.
---@param buffer integer
---@return string?
function M.root(buffer)
  ---@param name string
  ---@return boolean
  local function is_project(name) return vim.endswith(name, '.xcodeproj') or vim.endswith(name, '.xcworkspace') end
  local repository = vim.fs.root(buffer, '.git')
  for _, marker in ipairs({ '.carve.json', is_project }) do
    local root = vim.fs.root(buffer, marker)
    if root and vim.endswith(root, '.xcodeproj') then root = vim.fs.dirname(root) end
    if root and root ~= vim.uv.os_homedir() and #root >= #(repository or '') then return root end
  end
  return repository
end

---@param buffer integer
---@param on_root fun(root: string?)
local function find_root(buffer, on_root)
  local program = M.program()
  if program and vim.fn.executable(program) == 0 then
    vim.notify_once(('carve: `%s` is not on the PATH. %s'):format(program, M.HOW_TO_INSTALL), vim.log.levels.WARN)
  elseif vim.bo[buffer].filetype == 'swift' or #vim.lsp.get_clients({ name = 'carve' }) > 0 then
    on_root(M.root(buffer))
  end
end

---@return vim.lsp.Config
function M.lsp_config()
  -- carve edits storyboards, Info.plist and the Xcode project too, so it must see their unsaved text.
  vim.filetype.add({
    extension = { storyboard = 'xml.xib', xib = 'xml.xib', pbxproj = 'pbxproj' },
    pattern = { ['.*Info[^/]*%.plist'] = 'xml.plist' },
  })
  vim.api.nvim_create_user_command('CarveUndo', function() require('carve.edit').undo() end, {
    desc = "Undo carve's last refactoring in all its files",
  })
  vim.api.nvim_create_user_command('CarveCancel', function() require('carve.action').cancel() end, {
    desc = 'Stop the refactoring that carve is working on',
  })
  local lens = require('carve.lens')
  lens.watch()
  return {
    cmd = start,
    filetypes = { 'swift', 'xml.xib', 'xml.plist', 'pbxproj' },
    root_dir = find_root,
    capabilities = {
      workspace = { codeLens = { refreshSupport = true } },
      experimental = { carveApplyCommand = true, carveShowActionsCommand = true, carveMoreCommand = true },
    },
    handlers = { ['workspace/codeLens/refresh'] = lens.on_refresh },
    commands = {
      ['carve.apply'] = function(command, context) require('carve.action').apply(command, context) end,
      ['carve.more'] = function(command, context) require('carve.action').more(command, context) end,
      ['carve.showActions'] = lens.show_actions,
    },
  }
end

return M

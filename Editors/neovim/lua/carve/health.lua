--- `:checkhealth carve`.
local M = {}

local function check_program()
  local carve = require('carve')
  local program = carve.program()
  if not program then return vim.health.info('`cmd` is a function of your own, so the program is not checked.') end
  if vim.fn.executable(program) == 0 then
    return vim.health.error(('`%s` is not on the PATH.'):format(program), carve.HOW_TO_INSTALL)
  end
  local result = vim.system({ program, '--version' }, { text = true }):wait(5000)
  if result.code == 0 then
    return vim.health.ok(('%s (%s)'):format(vim.trim(result.stdout), vim.fn.exepath(program)))
  end
  vim.health.error(('`%s --version` fails: %s'):format(program, vim.trim(result.stderr or '')), carve.HOW_TO_INSTALL)
end

local function check_options()
  local defaults = require('carve.options').defaults
  if vim.g.carve ~= nil and type(vim.g.carve) ~= 'table' then return vim.health.warn('`vim.g.carve` is no table.') end
  for key, value in pairs(vim.g.carve or {}) do
    if defaults[key] == nil then
      vim.health.warn(('`vim.g.carve.%s` is no option; see :help carve-options.'):format(key))
    elseif type(value) ~= 'boolean' then
      vim.health.warn(('`vim.g.carve.%s` must be true or false.'):format(key))
    end
  end
end

local function check_clients()
  local clients = vim.lsp.get_clients({ name = 'carve' })
  for _, client in ipairs(clients) do
    vim.health.ok('Running in ' .. (client.root_dir or 'a file without a project'))
  end
  if #clients == 0 then vim.health.info("Not running. It starts in a Swift buffer after `vim.lsp.enable('carve')`.") end
end

function M.check()
  vim.health.start('carve')
  if vim.fn.has('nvim-0.11') == 0 then return vim.health.error('carve needs Neovim 0.11 or later.') end
  check_program()
  check_options()
  check_clients()
end

return M

---@type vim.lsp.Config
return require('carve').lsp_config()

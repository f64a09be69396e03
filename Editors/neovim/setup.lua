-- carve edits storyboards and the Xcode project too, so it must see their unsaved text.
vim.filetype.add({ extension = { storyboard = 'xml.xib', xib = 'xml.xib', pbxproj = 'pbxproj' } })

vim.lsp.config('carve', {
  cmd = { 'carve', 'lsp' },
  filetypes = { 'swift', 'xml.xib', 'pbxproj' },
  root_dir = function(buffer, start)
    local project = vim.fs.root(buffer, function(name) return vim.endswith(name, '.xcodeproj') end)
    start(vim.fs.root(buffer, '.carve.json') or project or vim.fs.root(buffer, '.git'))
  end,
})
vim.lsp.enable('carve')
